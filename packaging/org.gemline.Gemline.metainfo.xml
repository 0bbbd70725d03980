<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gemline.Gemline</id>
  <name>Gemline</name>
  <summary>Win a duel of gems, or match three</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Gemline project</developer_name>
  <description>
    <p>
      Gemline holds two games. In Gem Row, two players take turns to grow blocks of gems in their
      own row or to break the other's.
    </p>
    <p>
      Gem Grid is a match-3 in eight painted worlds, with special gems, hints, undo, a level editor and nine modes:
      a Journey of eighty levels, an endless Expedition, the Mine, Classic, Zen, Timed, Daily, Puzzle, and Versus, for two on one board.
    </p>
    <p>
      Play Gem Row or Versus against one of four rivals, a friend beside you, or a distant friend by
      sending codes, with no server or account. Review each game with a coach, and follow your rating.
      Every move is saved, and everything works by mouse or by keyboard.
    </p>
  </description>
  <launchable type="desktop-id">org.gemline.Gemline.desktop</launchable>
  <provides>
    <binary>gemline</binary>
    <binary>gemline-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-26"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
