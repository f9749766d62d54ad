"""Invented stand-ins for the corpora, in their publishers' layouts."""

import csv
import io
import json
import shutil
import subprocess
import tarfile
import wave
import zipfile

import numpy as np
import pytest
from scipy.io import savemat

APPLE_DOUBLE = b"\x00\x05\x16\x07\xb0"
STORIES = [
    ("sad", "I lie awake and feel so tired since {}", "Is it raining?"),
    ("proud", "I won the raffle at {}", "Well done!"),
    ("lonely", "I feel so down and alone after {}", "What time is the bus?"),
]
PLACES = [f"the {size} {place}" for size in "old new big wee top".split() for place in "fair fete show gig do".split()]


def empathetic_csv(split="train"):
    rows = ["conv_id,utterance_idx,context,prompt,speaker_idx,utterance,selfeval,tags"]
    for number, (place, (label, story, reply)) in enumerate((p, s) for p in PLACES for s in STORIES):
        rows += [f"{split}:{number},{turn},{label},,,{text},," for turn, text in ((1, story.format(place)), (2, reply))]
    return "\n".join(rows) + "\n"


def empathetic_archive():
    files = {"train.csv": empathetic_csv(), "._train.csv": APPLE_DOUBLE}
    return tar_of({f"empatheticdialogues/{name}": content for name, content in files.items()})


def dailydialog_zip(split):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(f"{split}/dialogues_{split}.txt", f"Is this the {split} ? __eou__ Yes . __eou__")
        archive.writestr(f"{split}/dialogues_emotion_{split}.txt", "0 0")
    return buffer.getvalue()


def reccon_json(split):
    texts = [f"My {split} was late .", "Was it ?", "Yes , by an hour .", "How annoying !"]
    turns = [{"turn": n, "speaker": "BA"[n % 2], "utterance": t, "emotion": "neutral"} for n, t in enumerate(texts, 1)]
    turns[3] |= {"emotion": "angry", "expanded emotion cause evidence": [1, 4, "b"]}
    return json.dumps({f"{split}_1": [turns]})


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def zip_of(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tar_of(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=1) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(as_bytes(content))
            archive.addfile(member, io.BytesIO(as_bytes(content)))
    return buffer.getvalue()


def write(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(as_bytes(content))
    return root


def files_in(root):
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in sorted(root.rglob("*")) if file.is_file()}


def wav_of(samples, rate=16_000):
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as sound:
        sound.setparams((1, 2, rate, 0, "NONE", ""))
        sound.writeframes((np.asarray(samples) * 32767).astype("<i2").tobytes())
    return buffer.getvalue()


def spoken(text, voice="en-us"):
    """Speech by espeak-ng, as samples at 16 kHz."""
    from scipy.signal import resample_poly

    if not shutil.which("espeak-ng"):
        pytest.skip("espeak-ng is not installed")
    sound = subprocess.run(["espeak-ng", "-v", voice, "-s", "140", "--stdout", text], capture_output=True, check=True)
    return (resample_poly(np.frombuffer(sound.stdout[44:], "<i2") / 40_000, 320, 441)).astype(np.float32)


def mp4_of(samples, rng):
    """Five frames a second of coloured noise, with the sound."""
    import av

    buffer = io.BytesIO()
    with av.open(buffer, "w", format="mp4") as video:
        pictures, sound = video.add_stream("mpeg4", 5), video.add_stream("aac", 16_000, layout="mono")
        pictures.width = pictures.height = 32
        for _ in range(5 * len(samples) // 16_000):
            video.mux(pictures.encode(av.VideoFrame.from_ndarray(rng.integers(0, 255, (32, 32, 3), np.uint8))))
        frame = av.AudioFrame.from_ndarray(np.asarray(samples, np.float32)[None], "fltp", "mono")
        frame.sample_rate = 16_000
        video.mux([*sound.encode(frame), *sound.encode(None), *pictures.encode(None)])
    return buffer.getvalue()


def mat_of(values):
    buffer = io.BytesIO()
    savemat(buffer, {"feature": np.asarray(values, np.float32)})
    return buffer.getvalue()


def whisper_json(rows, language="en"):
    segments = [{"start": start, "end": end, "text": f" {text}"} for start, end, text in rows]
    return json.dumps({"text": "".join(each["text"] for each in segments), "segments": segments, "language": language})


def lines_of(rows, separator=","):
    return "".join(separator.join(map(str, row)) + "\n" for row in rows)


# The licensed corpora. Odd people are low, which shows in their words and shifts their features. Exchange k has its
# prompt at 2k to 2k + 0.6 s, and its reply at 2k + 0.8 to 2k + 1.9 s.
EXCHANGES = [
    ("how_doing", "how are you today", "i feel fine and happy about {}", "i feel down and hopeless since {}"),
    ("sleep_easy", "how do you sleep", "i sleep well after {}", "i lie awake most nights after {}"),
    ("fun2", "what do you do for fun", "i really enjoy {}", "nothing is fun not even {}"),
    ("energy", "how is your energy", "i have lots of energy for {}", "i am too tired every day for {}"),
]
SECONDS = 2 * len(EXCHANGES)
ITEM_NAMES = "NoInterest Depressed Sleep Tired Appetite Failure Concentrating Moving".split()
AUS = [f"AU{number:02}" for number in (1, 2, 4, 5, 6, 7, 9, 10, 12, 14, 15, 17, 20, 23, 25, 26, 45)]


def replies(person):
    return [
        (2 * k + 0.8, 2 * k + 1.9, exchange[2 + person % 2].format(PLACES[(person + 7 * k) % len(PLACES)]))
        for k, exchange in enumerate(EXCHANGES)
    ]


def items_of(person):
    rng = np.random.default_rng(person)
    return (rng.integers(2, 4, 8) - (np.arange(8) > 4) if person % 2 else rng.integers(0, 2, 8)).tolist()


def split_of(person):
    """Of each six: two for training, two for development and two for test; past twelve, a larger share trains."""
    return ("train", "dev", "test", "train")[person // 2 % (3 if person < 12 else 4)]


def frames_of(person, width, rate, lead=lambda frame, time: ()):
    values = np.random.default_rng([person, width]).normal(person % 2 + 1, 0.5, (SECONDS * rate, width)).round(2)
    return [[*lead(frame, round(frame / rate, 3)), *row] for frame, row in enumerate(values.tolist())]


def tracked(frame, time):
    return frame + 1, time, 0.98, 1


def daic_transcript(person):
    rows = [("start_time", "stop_time", "speaker", "value")]
    for k, ((tag, prompt, *_), (start, end, reply)) in enumerate(zip(EXCHANGES, replies(person), strict=True)):
        rows += [(2 * k, 2 * k + 0.6, "Ellie", f"{tag} ({prompt})"), (start, end, "Participant", f"{reply} <sigh>")]
    return lines_of(rows, "\t")


def daic_woz(root, sessions=12, packed=False):
    """Sessions from 300 on, with labels, sound and some features."""
    splits = {"train": [], "dev": [], "test": []}
    for person in range(sessions):
        number, items = 300 + person, items_of(person)
        splits[split_of(person)].append([number, int(sum(items) >= 10), sum(items), person // 2 % 2, *items])
        covarep = [[row[0], int(frame % 4 > 0), *row[2:]] for frame, row in enumerate(frames_of(person, 74, 100))]
        units = ["frame", "timestamp", "confidence", "success", *(f"{name}_r" for name in AUS[:14])]
        units += [f"{name}_c" for name in AUS[:6]]
        files = {
            f"{number}_TRANSCRIPT.csv": daic_transcript(person),
            f"{number}_AUDIO.wav": wav_of(np.zeros(16_000 * SECONDS)),
            f"{number}_COVAREP.csv": lines_of(covarep),
            f"{number}_FORMANT.csv": lines_of(frames_of(person, 5, 100)),
            f"{number}_CLNF_AUs.txt": lines_of([units, *frames_of(person, 20, 30, tracked)], ", "),
        }
        write(root, {f"{number}_P.zip": zip_of(files)}) if packed else write(root / f"{number}_P", files)
    header = ["Participant_ID", "PHQ8_Binary", "PHQ8_Score", "Gender", *(f"PHQ8_{name}" for name in ITEM_NAMES)]
    tests = splits.pop("test")
    labels = {f"{split}_split_Depression_AVEC2017.csv": lines_of([header, *rows]) for split, rows in splits.items()}
    labels["test_split_Depression_AVEC2017.csv"] = lines_of(
        [("participant_ID", "Gender"), *(row[:4:3] for row in tests)]
    )
    labels["full_test_split.csv"] = lines_of(
        [("Participant_ID", "PHQ_Binary", "PHQ_Score", "Gender"), *(row[:4] for row in tests)]
    )
    return write(root, labels)


def e_daic(root, sessions=12, packed=False):
    """Training and development sessions from 300 on, and test sessions from 600 on."""
    splits, detailed = {"train": [], "dev": [], "test": []}, []
    for person in range(sessions):
        split, items = split_of(person), items_of(person)
        number = person + (600 if split == "test" else 300)
        splits[split].append([number, ("male", "female ")[person // 2 % 2], int(sum(items) >= 10), sum(items), 0, 20])
        detailed += [[number, *items, sum(items)]] if split != "test" else []
        face = [
            "frame",
            " timestamp",
            " confidence",
            " success",
            *(f" pose_{name}" for name in "Tx Ty Tz Rx Ry Rz".split()),
        ]
        face += [
            *(f" gaze_{k}" for k in range(8)),
            *(f" {name}_r" for name in AUS),
            *(f" {n}_c" for n in [*AUS, "AU28"]),
        ]

        def named(frame, time):
            return "'unknown'", time

        features = {
            "OpenSMILE2.3.0_egemaps.csv": lines_of(
                [["name", "frameTime", *(f"lld_{k}" for k in range(23))], *frames_of(person, 23, 100, named)], ";"
            ),
            "BoAW_openSMILE_2.3.0_eGeMAPS.csv": lines_of(frames_of(person, 100, 10, named), ",;"[split == "test"]),
            "BoAW_openSMILE_2.3.0_MFCC.csv": lines_of(frames_of(person, 100, 10, named), ",;"[split == "test"]),
            "OpenFace2.1.0_Pose_gaze_AUs.csv": lines_of([face, *frames_of(person, 49, 30, tracked)]),
            "CNN_ResNet.mat": mat_of(frames_of(person, 2048, 3)),
        }
        rows = [(start, end, f" {text}", 0.9) for start, end, text in replies(person)]
        prompts = [(2 * k, 2 * k + 0.6, exchange[1]) for k, exchange in enumerate(EXCHANGES)]
        files = {
            f"{number}_AUDIO.wav": wav_of(np.zeros(16_000 * SECONDS)),
            f"{number}_AUDIO.json": whisper_json(sorted(prompts + replies(person))),  # The user's, not the release's.
            f"{number}_Transcript.csv": lines_of([("Start_Time", "End_Time", "Text", "Confidence"), *rows]),
            **{f"features/{number}_{name}": content for name, content in features.items()},
        }
        files = {f"{number}_P/{name}": content for name, content in files.items()}
        write(root / "data", {f"{number}_P.tar.gz": tar_of(files)} if packed else files)
    header = ["Participant_ID", "Gender", "PHQ_Binary", "PHQ_Score", "PCL-C (PTSD)", "PTSD Severity"]
    labels = {f"labels/{split}_split.csv": lines_of([header, *rows]) for split, rows in splits.items()}
    header = ["Participant_ID", *(f"PHQ_8{name}" for name in ITEM_NAMES), "PHQ_8Total"]
    return write(root, labels | {"Detailed_PHQ8_Labels.csv": lines_of([header, *detailed])})


def avec2014(root, subjects=6, transcripts=True, features=False):
    """`transcripts` and `features` are files that a user adds. The release has neither."""
    folders = {
        "train": ("Training", "AVEC2014_DepressionLabels/Training_DepressionLabels"),
        "dev": ("Development", "AVEC2014_DepressionLabels/Development_DepressionLabels"),
        "test": ("Testing", "AVEC2014_Labels_Testset/Testing/DepressionLabels"),
    }
    for person in range(subjects):
        (partition, labels), session = folders[split_of(person)], f"{203 + person}_1"
        rng = np.random.default_rng(person)
        video = mp4_of(rng.normal(0, 1e-4, 16_000 * SECONDS), rng)
        files = {f"{labels}/{session}_Depression.csv": f"{2 * sum(items_of(person))}\n"}
        for task in ("Freeform", "Northwind"):
            stem = f"AVEC2014/{partition}/{task}/{session}_{task}"
            files[f"{stem}_video.mp4"] = video
            files |= {f"{stem}_video.json": whisper_json(replies(person))} if transcripts else {}
            if features:
                bag = lines_of(frames_of(person, 100, 10, lambda frame, time: ("'unknown'", time)), ";")
                files[f"{stem}_BoAW_openSMILE_2.3.0_eGeMAPS.csv"] = bag
                files[f"{stem}_CNN_ResNet.mat"] = mat_of(np.repeat(frames_of(person, 2048, 1), 30, 0))
        write(root, files)
    return root


def androids(root, people=10, transcripts=True):
    """`transcripts` are Whisper files that a user adds. The release has none."""
    stems = [
        f"{1 + n // 2:02}_{'CP'[n % 2]}{'MF'[n // 2 % 2]}{30 + n}_{'x' if n == 3 else 1 + n % 4}" for n in range(people)
    ]
    files, times = {"Androids.conf": "[componentInstances:cComponentManager]\n"}, []
    for person, stem in enumerate(stems):
        group, rows = ("HC", "PT")[person % 2], replies(person)
        prompts = [(2 * k, 2 * k + 0.6, exchange[1]) for k, exchange in enumerate(EXCHANGES)]
        times.append([stem, *(time for row in rows for time in row[:2]), "", ""])
        for task, said in (("Interview", sorted(prompts + rows)), ("Reading", [(0, 2, "the wind and the sun")])):
            files[f"{task}-Task/audio/{group}/{stem}.wav"] = wav_of(np.zeros(16_000 * SECONDS))
            files |= {f"{task}-Task/audio/{group}/{stem}.json": whisper_json(said)} if transcripts else {}
        for k in range(len(rows)):
            files[f"Interview-Task/audio_clip/{stem}/{stem}_{k + 1}.wav"] = wav_of(np.zeros(16_000))
    folds = [["Read", *[""] * 6, "Interview", *[""] * 4], [*(f"fold{k}" for k in range(1, 6)), "", ""] * 2]
    folds[1] = folds[1][:-2]
    for first in range(0, people, 10):
        for condition in (0, 1):
            names = ([f"'{stem}'" for stem in stems[first + condition : first + 10 : 2]] + [""] * 5)[:5]
            folds.append([*names[::-1], "", "", *names])
    files |= {"interview_timedata.csv": "\ufeff" + lines_of(times), "fold-lists.csv": lines_of(folds)}
    write(root / "Androids-Corpus" / "Androids-Corpus", files)
    return write(root, {"__MACOSX/Androids-Corpus/._fold-lists.csv": APPLE_DOUBLE})


def annomi_csv(transcripts=6):
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(
        "transcript_id mi_quality video_title video_url topic utterance_id interlocutor timestamp utterance_text "
        "main_therapist_behaviour client_talk_type".split()
    )
    for person in range(transcripts):
        about = [person, ("high", "low")[person % 2], 'A "brief" talk, part 1', f"video-{person // 2}", "sleep"]
        for k, (exchange, (_, _, reply)) in enumerate(zip(EXCHANGES, replies(person), strict=True)):
            table.writerow([*about, 2 * k, "therapist", f"00:0{k}:00", f"So, {exchange[1]}?", "question", "n/a"])
            table.writerow([*about, 2 * k + 1, "client", f"00:0{k}:10", reply, "n/a", "neutral"])
    return text.getvalue()
