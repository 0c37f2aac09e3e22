/** What the first visit runs. It needs no package. */
export const WELCOME = `with open("scores.json") as file:
    results = json.load(file)

scores = []
for player in results["players"]:
    score = player["score"] - penalty
    scores.append(score)
    print(player["name"], "scored", score)

print("Median:", statistics.median(scores))
`;
