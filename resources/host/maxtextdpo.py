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
        def over_real_pairs(model: Any, train_example: Any, pairs: float = 0, **more: Any) -> tuple[Any, Record]:
            """An empty pair has a loss of ln 2, no reward and no gradient."""
            loss, figures = loss_of(model, train_example, **more)
            real = train_example.completion_mask.any(axis=1).sum() / 2
            size, count = plan["batch_size"], pairs or real
            total = loss * size - math.log(2) * (size - real)
            return total / count, {name: value * size / count for name, value in figures.items()}

        set_loss(trainer, over_real_pairs, has_aux)
        mean_pairs = plan["eval_rows"] / max(1, plan["eval_batches"])  # as an evaluation is a mean over batches
        trainer.eval_loss_fn = lambda model, **inputs: over_real_pairs(model, pairs=mean_pairs, **inputs)
        return trainer

    DPOTrainer.with_loss_fn = with_loss_fn
