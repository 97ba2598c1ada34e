"""Makes Tunix's DPO count the real pairs of a batch, and all of their tokens."""

import math
from typing import Any

from maxtext.input_pipeline import tokenizer
from maxtextdesk import Record
from tunix.sft.dpo.dpo_trainer import DPOTrainer


def prepare(plan: Record) -> None:
    # Tunix hides every token that equals the pad, which is often also the end of a turn.
    tokenizer.build_tokenizer = lambda *_: type("Pad", (), {"pad_id": plan["pad"]})
    set_loss = DPOTrainer.with_loss_fn

    def with_loss_fn(trainer: Any, loss_of: Any, has_aux: bool = False) -> Any:
        def averaged_over(pairs: float | None) -> Any:
            def loss(model: Any, train_example: Any, algorithm: str, beta: float, label_smoothing: float) -> Any:
                mean, figures = loss_of(model, train_example, algorithm, beta, label_smoothing=label_smoothing)
                real = train_example.completion_mask.any(axis=1).sum() / 2
                size, count = plan["batch_size"], pairs or real
                total = mean * size - math.log(2) * (size - real)  # an empty pair adds ln 2, and no reward or gradient
                return total / count, {name: value * size / count for name, value in figures.items()}

            return loss

        set_loss(trainer, averaged_over(None), has_aux)
        # An evaluation is a mean over batches.
        trainer.eval_loss_fn = averaged_over(plan["eval_rows"] / max(1, plan["eval_batches"]))
        return trainer

    DPOTrainer.with_loss_fn = with_loss_fn
