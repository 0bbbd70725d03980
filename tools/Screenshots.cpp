// Saves a picture of every scene of the tests' tour, as the window draws it.
// Usage: gemline-screenshots FOLDER WIDTH HEIGHT LANGUAGE TEXT_SIZE [PART_OF_NAME]

#include "desktop/Sfml.hpp"
#include "desktop/paint/WindowPainter.hpp"

#include "support/PseudoLanguage.hpp"
#include "support/Tour.hpp"

#include <iostream>

namespace {

using namespace gemline;

class Camera {
public:
    explicit Camera(WindowSize size) { desktop::sfml::create(window_, "Gemline", size); }

    void shoot(ui::App& app, const std::filesystem::path& path) {
        // The painting is loaded on another thread, and then fades in.
        draw(app);
        for (int tries = 0; tries < 500 && !app.hasPainting(); ++tries) {
            draw(app);
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        draw(app);
        app.advance(0.9F);
        draw(app);
        const std::vector<std::uint8_t> blank(std::size_t{4} * window_.getSize().x *
                                              window_.getSize().y);
        sf::Texture picture;
        desktop::sfml::loadTexture(picture, window_.getSize(), blank.data());
        picture.update(window_);
        if (!picture.copyToImage().saveToFile(path.string()))
            throw std::runtime_error("Cannot write " + path.string());
    }

private:
    void draw(ui::App& app) { painter_.draw(app, window_); }

    sf::RenderWindow window_;
    desktop::WindowPainter painter_;
};

void takeScreenshots(const std::vector<std::string>& words) {
    const WindowSize size{std::stoi(words.at(2)), std::stoi(words.at(3))};
    const Language* language =
        words.at(4) == "pseudo" ? &test::pseudoLanguage() : languageNamed(words.at(4));
    if (language == nullptr) throw std::runtime_error("There is no language " + words.at(4));
    test::Tester tester;
    tester.app().resize(size);
    tester.app().overrideLanguage(language);
    tester.app().changeSettings(
        [&](Settings& any) { any.textSize = textSizes.clamp(std::stoi(words.at(5))); });
    Camera camera(size);
    int number = 0;
    test::Tour(tester, [&](const std::string& name) {
        ++number;
        if (words.size() > 6 && name.find(words[6]) == std::string::npos) return;
        camera.shoot(tester.app(), std::filesystem::path(words.at(1)) /
                                       fmt::format("{:03}-{}.bmp", number, name));
    }).everything();
}

} // namespace

int main(int argc, char** argv) {
    try {
        takeScreenshots({argv, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what()
                  << "\nUsage: gemline-screenshots FOLDER WIDTH HEIGHT LANGUAGE TEXT_SIZE "
                     "[PART_OF_NAME]\n";
        return 1;
    }
}
