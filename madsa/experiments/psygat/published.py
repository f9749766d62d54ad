"""The PsyGAT paper's figures, in percent."""

# Tables 1 and 2: the F1 of the depressed class, of the controls, and their macro mean.
LLMS = {
    "DAIC-WOZ": {
        "Gemma3-4B": (53.33, 0.00, 26.67),
        "Qwen2.5-Omni-7B": (66.67, 81.97, 74.32),
        "Qwen3-Omni-30B": (65.00, 74.07, 69.54),
        "Deepseek-v3.2": (68.75, 70.59, 69.67),
        "Kimi-k2-instruct": (70.97, 74.29, 72.63),
        "GPT-5": (68.75, 83.75, 76.31),
    },
    "E-DAIC": {
        "Gemma3-4B": (36.92, 8.89, 22.91),
        "Qwen2.5-Omni-7B": (38.46, 80.56, 59.71),
        "Qwen3-Omni-30B": (48.89, 64.62, 56.75),
        "Deepseek-v3.2": (52.16, 65.62, 58.90),
        "Kimi-k2-instruct": (52.16, 65.62, 58.90),
        "GPT-5": (51.61, 81.01, 66.31),
    },
}
PSYGAT = {
    "DAIC-WOZ": {"T": (83.33, 90.48, 86.90), "T + Q": (84.62, 90.00, 87.31), "T + Q + P": (84.96, 93.02, 89.99)},
    "E-DAIC": {"T": (45.54, 86.36, 65.91), "T + Q": (50.00, 88.89, 69.44), "T + Q + P": (52.63, 90.11, 71.37)},
}
OMEGA_GCN = (78.26, 89.36, 83.81)
GRAPHS = {
    "HCAG": (76.92, 86.36, 81.64),
    "Similarity-MV": (None, None, 81.00),
    "KCG-MV": (None, None, 76.00),
    "SEGA": (81.48, 88.37, 84.93),
    "SEGA++": (84.62, 90.91, 87.76),
}

# Tables 3 and 4: Hit@1, Hit@3, Hit@5 and MRR.
LLM_CAUSES = {
    "GPT-5": (32.46, 58.43, 62.91, 45.68),
    "Qwen2.5-Omni-7B": (20.00, 37.43, 46.91, 30.11),
    "Qwen3-Omni-30B": (30.22, 47.01, 52.83, 39.69),
}
SPANS = {3: (46.1, 87.9, 99.0, 67.0), 5: (44.0, 84.2, 98.4, 65.2), 10: (39.5, 81.5, 96.4, 62.0)}

# Figure 4, as section 6.2 rounds it: by the corpora trained on and whether interviews are added, the F1 on each.
MIXES: dict[tuple[tuple[str, ...], bool], dict[str, float]] = {
    (("DAIC-WOZ",), False): {"DAIC-WOZ": 63, "E-DAIC": 57},
    (("E-DAIC",), False): {"DAIC-WOZ": 61, "E-DAIC": 73},
    (("DAIC-WOZ", "E-DAIC"), False): {"DAIC-WOZ": 68, "E-DAIC": 69},
    ((), True): {"DAIC-WOZ": 83, "E-DAIC": 70},
    (("DAIC-WOZ",), True): {"DAIC-WOZ": 84},  # "83-85"
    (("DAIC-WOZ", "E-DAIC"), True): {"DAIC-WOZ": 89.5, "E-DAIC": 73.5},  # "89-90" and "73-74"
}
# Figure 5, likewise: by the synthetic share over both corpora.
SHARES = {0.1: {"DAIC-WOZ": 73}, 0.4: {"DAIC-WOZ": 90}, 0.7: {"E-DAIC": 57}}
