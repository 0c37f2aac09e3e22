"""Trains the type model, writes it to models/, and scores the written file on the held-out programs."""

from collections import Counter

from dataset import SEEN_TOKEN
from export import export, run_exported
from fit import score
from network import TRANSFORMERS, Ensemble, Linear, Transformer
from prepare import Trainer, prepare


def main() -> None:
    data = prepare(__doc__)
    trainer = Trainer(data.where(lambda example: example.split != "test"))
    print(dict(Counter(example.source for example in trainer.examples)), len(trainer.vocabulary), "features")
    ensemble = Ensemble(trainer.hinted(Linear), [trainer.hinted(Transformer) for _ in range(TRANSFORMERS)])
    export(ensemble.eval(), trainer.vocabulary)

    test = data.where(lambda example: example.split == "test")
    features = trainer.encode(test)
    print(len(test.examples), "held-out snippets:", score(run_exported(features), test.examples))
    features[:, SEEN_TOKEN] = 0
    print("with nothing seen:", score(run_exported(features), test.examples))


if __name__ == "__main__":
    main()
