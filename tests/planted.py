"""Invented interviews, in which the interviewer's words can be made to give the class away."""

import json
import random

from madsa import Dialogue, Turn

TOPICS = (
    "home family work school travel friends music cooking sport weekends childhood pets money weather books films "
    "neighbours holidays plans hobbies mornings evenings shopping gardening news driving games art history exercise"
).split()
FRAMES = ("Tell me about {}.", "What do you make of {}?", "Has {} mattered to you lately?")
LEAK = "Do you still go to therapy?"
WORDY = ("Is therapy with your counsellor helping?",)  # More for a bag of words to go on.
REWORDED = (
    LEAK,
    "Are you seeing a counsellor at the moment?",
    "Is therapy something you have kept up?",
    "When did you last meet your psychologist?",
    "Have those counselling sessions helped?",
    "And are you in treatment now?",
)
SAID = {True: "I feel hopeless and exhausted.", False: "I feel cheerful and rested."}


def interviews(count, seed=0, positive=0.0, negative=0.0, leaks=(LEAK,), share=0.5, visits=1):
    """`positive` and `negative` are the probabilities that an interview of that class has one of `leaks`.

    A person's `visits` have the same class, and mostly the same prompts.
    """
    rng = random.Random(seed)
    for person in range(count):
        is_positive = person < share * count
        topics = [rng.choice(FRAMES).format(topic) for topic in rng.sample(TOPICS, rng.randint(8, 14))]
        for visit in range(visits):
            prompts = ["Hello, and welcome.", *(each for each in topics if rng.random() < 0.9), "Goodbye."]
            if rng.random() < (positive if is_positive else negative):
                prompts.insert(len(prompts) * 2 // 3, rng.choice(leaks))
            answers = (SAID[is_positive] if rng.random() < 0.3 else f"I like {rng.choice(TOPICS)}." for _ in prompts)
            pairs = zip(prompts, answers, strict=True)
            turns = tuple(turn for prompt, answer in pairs for turn in (Turn("agent", prompt), Turn("user", answer)))
            yield Dialogue(f"{person}-{visit}", turns, {"total": 15 if is_positive else 3}, {"group": f"p{person}"})


def write(folder, dialogues, **extra):
    path = folder / "interviews.jsonl"
    path.write_text("".join(json.dumps(each.to_dict() | extra) + "\n" for each in dialogues))
    return str(path)
