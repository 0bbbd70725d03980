/**
 * In either game. If it would cost a prize, the game asks first.
 * @param {import("./player.js").Player} player
 * @param {RegExp} words The hint's.
 */
export async function takeHint(player, words) {
    const question = /^Take the hint/;
    await player.tap("hint");
    const answer = await player.sees(new RegExp(`${question.source}|${words.source}`));
    if (!question.test(answer)) return answer;
    await player.choose("accept");
    return player.sees(words);
}
