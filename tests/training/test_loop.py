import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from madsa.training import loop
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


def test_a_killed_run_resumes_to_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(loop, "_SAVE_AN_EPOCH_AFTER_SECONDS", 0)
    whole = trained(tmp_path / "whole.pt")
    with pytest.raises(KeyboardInterrupt):
        trained(tmp_path / "killed.pt", fail_in_epoch=3)
    assert torch.equal(trained(tmp_path / "killed.pt", fail_in_epoch=0), whole)
    assert whole.flatten().tolist() == pytest.approx([1, 1], abs=0.25)


def fitted_in_shares(out, merged):
    """Five batches, so the last step leaves one of two processes idle. `merged` joins them two by two."""
    rank = os.environ.get("RANK", "0")
    torch.manual_seed(0)
    inputs = torch.randn(5, 8, 2)
    torch.manual_seed(int(rank))
    model = torch.nn.ModuleList([torch.nn.Linear(2, 1), unused := torch.nn.Linear(1, 1)])
    before, seen = unused.weight.clone(), []

    def loss(batch):
        seen.append(len(batch))
        return (model[0](batch)[..., 0] - batch.sum(-1)).pow(2).mean()

    batches = inputs.split(2 if merged else 1)
    schedule = Schedule(4, 0.1, patience=4)
    fit(model, loss, lambda _: batches, schedule, out / "resume.pt", validate=lambda: -model[0].weight.std().item())
    assert rank != "0" or torch.equal(unused.weight, before)
    torch.save((model.state_dict(), sum(seen)), out / f"{rank}.pt")


def test_two_processes_share_the_batches_and_learn_as_one_with_both(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])
    launch = ["-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes", "2", "--main_process_port", port]
    environment = os.environ | {"CUDA_VISIBLE_DEVICES": ""}
    subprocess.run([sys.executable, *launch, __file__, tmp_path / "two"], env=environment, check=True, timeout=200)
    fitted_in_shares(tmp_path / "one", merged=True)
    (alone, _), *ranks = (torch.load(tmp_path / name) for name in ("one/0.pt", "two/0.pt", "two/1.pt"))
    assert [seen for _, seen in ranks] == [12, 8]
    for weights, _ in ranks:
        torch.testing.assert_close(weights, alone)


def test_batches_hold_every_example_once_within_the_budget():
    lengths = [1 + (7 * index) % 40 for index in range(300)]
    batches = similar_length_batches(lengths, 100, seed=1)
    assert sorted(index for batch in batches for index in batch) == list(range(300))
    assert all(len(batch) * max(lengths[index] for index in batch) <= 100 for batch in batches)


if __name__ == "__main__":
    fitted_in_shares(Path(sys.argv[1]), merged=False)
