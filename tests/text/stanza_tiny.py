"""Trains tiny English stanza models, laid out for STANZA_RESOURCES_DIR: python stanza_tiny.py FOLDER

They know a few model-written sentences by heart, which proves the wiring and nothing about stanza's own models.
"""

import json
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

# word/TAG. "+" joins the words of a multi-word token, and "~" two tokens without a space between them.
SENTENCES = """
The/DET cat/NOUN sleeps/VERB~./PUNCT
The/DET old/ADJ dog/NOUN sees/VERB a/DET bird/NOUN~./PUNCT
I/PRON do/AUX+n't/PART know/VERB~./PUNCT
We/PRON do/AUX+n’t/PART see/VERB the/DET cat/NOUN~./PUNCT
She/PRON may/AUX come/VERB in/ADP May/PROPN~./PUNCT
It/PRON+'s/AUX a/DET small/ADJ house/NOUN~,/PUNCT and/CCONJ we/PRON like/VERB it/PRON~./PUNCT
They/PRON ca/AUX+n't/PART walk/VERB quickly/ADV~./PUNCT
Will/AUX you/PRON read/VERB two/NUM books/NOUN~?/PUNCT
He/PRON left/VERB because/SCONJ the/DET people/NOUN of/ADP this/DET town/NOUN were/AUX angry/ADJ~./PUNCT
""".strip().splitlines()


def conllu(sentence):
    rows, text, number = [], "", 0
    for run in sentence.split():
        tokens = run.split("~")
        for place, token in enumerate(tokens, 1):
            words = [word.split("/") for word in token.split("+")]
            surface = "".join(form for form, _ in words)
            spacing = "_" if place == len(tokens) else "SpaceAfter=No"
            text += surface + " " * (spacing == "_")
            if len(words) > 1:
                rows.append([f"{number + 1}-{number + len(words)}", surface, *"_______", spacing])
                spacing = "_"
            for form, tag in words:
                number += 1
                head = ("0", "root") if number == 1 else ("1", "dep")
                rows.append([str(number), form, "_", tag, tag, "_", *head, "_", spacing])
    return f"# text = {text.strip()}\n" + "".join("\t".join(row) + "\n" for row in rows) + "\n"


def train(folder, work):
    from stanza.models import mwt_expander, tagger, tokenizer
    from stanza.utils.datasets import conllu_to_text, contract_mwt, prepare_tokenizer_data

    gold, text, labels, mwts, whole = (str(work / name) for name in ("gold.conllu", "text", "labels", "mwts", "whole"))
    sentences = random.Random(0).sample(SENTENCES * 6, len(SENTENCES) * 6)
    blocks = ["# newpar\n" * (place % 3 == 0) + conllu(sentence) for place, sentence in enumerate(sentences)]
    Path(gold).write_text("".join(blocks), "utf-8")
    conllu_to_text.main([gold, text])
    prepare_tokenizer_data.main([text, gold, "-o", labels, "-m", mwts])
    contract_mwt.contract_mwt(gold, whole)

    def run(module, part, options, **files):
        saving = ["--save_dir", str(folder / "en" / part), "--save_name", "tiny.pt"]
        paths = [item for name, path in files.items() for item in (f"--{name}", path)]
        module.main([*f"--lang en --shorthand en_tiny --cpu {options}".split(), *saving, *paths])

    run(
        tokenizer,
        "tokenize",
        "--steps 150 --eval_steps 150 --lr0 0.02 --batch_size 8 --emb_dim 16 --hidden_dim 16 --dropout 0 "
        "--unit_dropout 0.1 --feat_unit_dropout 0",
        txt_file=text,
        label_file=labels,
        mwt_json_file=mwts,
        dev_txt_file=text,
        dev_label_file=labels,
        dev_conll_gold=gold,
    )
    run(
        mwt_expander,
        "mwt",
        "--dict_only --no_force_exact_pieces",
        train_file=gold,
        eval_file=whole,
        gold_file=gold,
        output_file=str(work / "expanded.conllu"),
    )
    run(
        tagger,
        "pos",
        "--no_pretrain --no_char --max_steps 80 --eval_interval 80 --lr 0.03 --batch_size 18 --num_layers 1 "
        "--hidden_dim 16 --deep_biaff_hidden_dim 16 --composite_deep_biaff_hidden_dim 8 --word_emb_dim 16 "
        "--tag_emb_dim 4 --word_cutoff 1 --dropout 0 --word_dropout 0.05",
        train_file=gold,
        eval_file=gold,
    )
    parts = ("tokenize", "mwt", "pos")
    english = {"lang_name": "English", "packages": {"default": dict.fromkeys(parts, "tiny")}}
    (folder / "resources.json").write_text(json.dumps({"en": english | {part: {"tiny": {}} for part in parts}}))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        train(Path(sys.argv[1]).resolve(), Path(scratch))
