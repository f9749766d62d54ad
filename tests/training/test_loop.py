import pytest
import torch

from madsa.training.loop import Schedule, fit, similar_length_batches


def trained(resume_file, fail_in_epoch=None):
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Dropout(0.1), torch.nn.Linear(2, 1))
    inputs = torch.randn(10, 8, 2)

    def batches(epoch):
        if epoch == fail_in_epoch:
            raise KeyboardInterrupt
        return list(inputs)

    fit(model, lambda x: (model(x)[:, 0] - x.sum(1)).pow(2).mean(), batches, Schedule(6, 0.1), resume_file)
    return model[1].weight.detach()


def test_a_killed_run_resumes_to_the_same_weights(tmp_path):
    whole = trained(tmp_path / "whole.pt")
    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path / "killed.pt", fail_in_epoch=3)
    assert torch.equal(trained(tmp_path / "killed.pt", fail_in_epoch=0), whole)
    assert whole.flatten().tolist() == pytest.approx([1, 1], abs=0.25)


def test_batches_hold_every_example_once_within_the_budget():
    lengths = [1 + (7 * index) % 40 for index in range(300)]
    batches = similar_length_batches(lengths, 100, seed=1)
    assert sorted(index for batch in batches for index in batch) == list(range(300))
    assert all(len(batch) * max(lengths[index] for index in batch) <= 100 for batch in batches)
