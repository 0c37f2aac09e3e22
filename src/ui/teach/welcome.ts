/** What the first visit runs. It needs no package. */
export const WELCOME = `with open("scores.json") as file:
    scores = json.load(file)

points = [player["points"] for player in scores["players"]]
average = statistics.mean(points)

if average > target:
    print("Above target by", round(average - target, 1))
else:
    print("Not there yet:", average)
`;
