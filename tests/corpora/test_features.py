import numpy as np
import pytest
from corpus_samples import daic_woz, e_daic, lines_of, mat_of, wav_of, write

from madsa import Dialogue, InputError, Turn
from madsa.corpora import features
from madsa.corpora.reading import read_corpus


def dialogue_with(root, files, spans=((0, 1),), **extra):
    names = {kind: f"{kind}.{'mat' if kind == 'resnet' else 'csv'}" for kind in files}
    write(root, {names[kind]: content for kind, content in files.items()})
    turns = tuple(Turn("user", "", extra=dict(zip(("start", "end"), span, strict=False))) for span in spans)
    return Dialogue("a", turns, extra={"media": {kind: str(root / name) for kind, name in names.items()}, **extra})


def test_a_window_beyond_the_features_is_clipped_or_lacks_them(tmp_path):
    bag = lines_of(("'unknown'", step / 10, step / 10, 1) for step in range(100))
    pooled = features.pooled(dialogue_with(tmp_path, {"boaw_mfcc": bag}, [(2, 4), (9, 11), (12, 14), ()]), "boaw_mfcc")
    assert pooled.mean == pytest.approx(np.array([[2.95, 1], [9.45, 1], [0, 0], [0, 0]]))
    assert (pooled.present.tolist(), pooled.lacking) == ([True, True, False, False], 2)
    assert np.isfinite(pooled.std).all() and pooled.std[0, 1] == 0


@pytest.mark.parametrize(
    ("kind", "text", "mean"),
    [
        ("boaw_egemaps", "'unknown';0.0;1;2\n'unknown';0.1;3;4\n", [2, 3]),
        ("bovw", "\ufeff300_P,0.0,1,2\r\n\r\n300_P,0.1,3,4\r\n", [2, 3]),
        ("densenet201", "name,timeStamp,neuron_0,neuron_1\n300_AUDIO.wav,0,1,2\n300_AUDIO.wav,1,9,9\n", [1, 2]),
        ("vgg16", "training_001;0;1;2\n", [1, 2]),
        ("egemaps", "name;frameTime;a;b\n'unknown';0.00;1;-201\n'unknown';0.01;3;4\n", [2, 4]),
        ("openface", "frame, timestamp, confidence, success, a\n1, 0, 1, 1, 5\n2, 0.03, 0, 0, 0\n", [5]),
        (
            "clnf_aus",
            "frame, timestamp, confidence, success, a, b\n1, 0, 1, 1, -1.#IND, 1\n2, 0.03, 1, 1, 4, 3",
            [4, 2],
        ),
        ("formant", "1,2,3,4,5\n0,0,0,0,0\n3,4,5,6,7\n", [2, 3, 4, 5, 6]),
        ("covarep", lines_of([[200, 1, *[2] * 72], [90, 0, *[4] * 71, "-Inf"]]), [200, 0.5, *[2] * 9, *[3] * 62, 2]),
    ],
)
def test_each_layout_pools_only_real_values(tmp_path, kind, text, mean):
    assert features.pooled(dialogue_with(tmp_path, {kind: text}), kind).mean.tolist() == [mean]


def test_a_matlab_file_is_spread_over_the_sound(tmp_path):
    files = {"resnet": mat_of(np.arange(20)[:, None]), "audio": wav_of([0] * 32_000)}
    assert features.pooled(dialogue_with(tmp_path, files, [(1, 2)]), "resnet").mean.tolist() == [[14.5]]


def test_an_interruption_is_left_out(tmp_path):
    dialogue = dialogue_with(tmp_path, {"formant": "1,1\n" * 50 + "9,9\n" * 50}, interruption=[0.5, 1])
    assert features.pooled(dialogue, "formant").mean.tolist() == [[1, 1]]


@pytest.mark.parametrize("content", [b"", b"a,b\nsecret,secret\n", b"\xff\xfe\x00"])
@pytest.mark.parametrize("kind", ["openface", "resnet"])
def test_a_bad_file_is_named(tmp_path, kind, content):
    with pytest.raises(InputError, match=f"{kind}\\.") as error:
        features.pooled(dialogue_with(tmp_path, {kind: content}), kind)
    assert "secret" not in str(error.value)


@pytest.mark.parametrize(
    ("build", "widths"),
    [
        (daic_woz, {"covarep": 74, "formant": 5, "clnf_aus": 20}),
        (e_daic, {"egemaps": 23, "boaw_egemaps": 100, "boaw_mfcc": 100, "openface": 49, "resnet": 2048}),
    ],
)
def test_features_are_read_from_inside_a_session_s_archive(tmp_path, build, widths):
    (loose,), (packed,) = (read_corpus([build(tmp_path / str(is_packed), 1, is_packed)]) for is_packed in (0, 1))
    packed = Dialogue.from_dict(packed.to_dict())
    assert features.available(packed) == list(widths) and features.pooled(packed, "vgg") is None
    for name, width in widths.items():
        pooled = features.pooled(packed, name)
        assert pooled.mean.shape == (len(packed.turns), width) and pooled.present.all()
        assert (pooled.mean == features.pooled(loose, name).mean).all()
