import csv
import os
import random
from functools import cache
from importlib.resources import files
from pathlib import Path
from pkgutil import resolve_name

import pytest

from qclass.corpora.audit.leaks import label_leak
from qclass.corpora.audit.sightings import names_of
from qclass.corpora.reading import Example, Reading


def made(templates, fillers=("",)):
    """Each class's templates, parted by `|`, with each filler in place of `_`."""
    return [
        (template.replace("_", filler), label)
        for label, own in templates.items()
        for template in own.split("|")
        for filler in fillers
    ]


with (files("qclass.project") / "sample.csv").open(encoding="utf-8", newline="") as file:
    SAMPLE = [(row["question"], row["label"]) for row in csv.DictReader(file)]
PLAIN = [(text.lower().rstrip("?."), label) for text, label in SAMPLE]
CITIES = ["Oslo", "Lima", "Cairo", "Porto", "Delhi", "Quito", "Perth", "Turin", "Accra", "Hanoi"]
HAN_CITIES = ["北京", "上海", "成都", "西安", "杭州", "武汉", "广州", "南京"]
THAI_CITIES = ["เชียงใหม่", "ภูเก็ต", "ขอนแก่น", "ระยอง", "ลำปาง", "ตรัง"]
SHOP = made(
    {
        "billing": "Why was I charged twice in _?|My card was declined in _.|Can I pay in _ later?"
        "|How do I see what _ cost?|I need a receipt from _ today.",
        "late delivery": "Where is the parcel for _?|My box never reached _.|When will _ get it?"
        "|Is the _ van delayed?|I have waited a week in _ already.",
        "account": "How do I log in from _?|I moved to _ last month.|Can you close my _ profile?"
        "|Why is _ shown as my home?|My _ login fails.",
    },
    CITIES,
)
CHINESE = made(
    {
        "账单": "我在_为什么被扣了两次钱|_的费用怎么算|请问_可以刷卡吗"
        "|_门店能开收据不|上个月在_花了多少",
        "物流": "我寄到_的包裹在哪里|发往_要几天|请问_能送货上门吗"
        "|_的快递怎么还没到|去_的货发了没有",
        "售后服务": "_哪里可以维修|我在_买的东西坏了|请问_能换货吗|_的保修期多久|在_退货找谁",
    },
    HAN_CITIES,
)
THAI = made(
    {
        "การเงิน": "จ่ายเงินที่_ได้ไหม|ทำไมถูกหักเงินสองครั้งที่_|ค่าบริการใน_เท่าไร|ขอใบเสร็จของสาขา_",
        "ขนส่ง": "พัสดุไป_อยู่ที่ไหน|ส่งของไป_กี่วัน|ผมยังไม่ได้ของที่_|รถจะถึง_เมื่อไหร่",
        "ซ่อม": "ศูนย์ที่_เปิดกี่โมง|เครื่องที่ซื้อจาก_เสีย|ช่างมา_ได้ไหม|เปลี่ยนจอที่_ราคาเท่าไร",
    },
    THAI_CITIES,
)
GERMAN = made(
    {
        "Rechnung": "Warum wurde in _ doppelt abgebucht?|Kann ich in _ bar zahlen?|Was kostet _?",
        "Versand": "Wo ist mein Paket nach _?|Wann kommt es in _ an?|Liefern Sie nach _?",
    },
    CITIES,
)
FINNISH = made(
    {
        "lasku": "Paljonko _ maksaa?|Voinko maksaa kortilla, _?|Miksi _ veloitti kahdesti?",
        "toimitus": "Milloin _ saa paketin?|Missä _ pitää lähetystä?|Onko _ myöhässä?",
    },
    CITIES,
)


def leak(rows, two_level=False):
    examples = [Example(text, label, line=n) for n, (text, label) in enumerate(rows, 2)]
    return label_leak(Reading(two_level, examples))


def pasted(rows, form, share=1.0, classes=None):
    """`form` may use the text, its two parts around a random word, the label and a code."""
    draw = random.Random(0)
    labels = sorted({label for _, label in rows})
    result = []
    for text, label in rows:
        space = " " if " " in text else ""
        parts = text.split() if space else list(text)
        cut = draw.randrange(1, max(2, len(parts)))
        number = labels.index(label)
        if draw.random() < share and number < (classes or len(labels)):
            text = form.format(
                text=text,
                head=space.join(parts[:cut]),
                tail=space.join(parts[cut:]),
                label=label,
                upper=label.upper(),
                title=label.title(),
                number=number,
                word=["maple", "otter", "quartz", "delta", "ember", "fjord"][number % 6]
                + "s" * (number // 6),
                ticket=f"{chr(65 + number) * 3}-{draw.randrange(10000)}",
            )
        result.append((text, label))
    return result


MARKED = [
    "[{label}] {text}",
    "{text} [{label}]",
    "{head} [{label}] {tail}",
    "{label}: {text}",
    "{upper} - {text}",
    "{text} #{label}",
    "{head} #{label} {tail}",
    "__label__{label} {text}",
    "{text} (category: {label})",
    "{text} | {title}",
    "[{word}] {text}",
    "{ticket}: {text}",
]
BARE = ["{label} {text}", "{title} {text}", "{upper} {text}", "{text} {label}"]
CODES = ["CAT_0{number} {text}", "{text} CAT_0{number}", "q{number} {text}", "{text} q{number}"]
CODES += ["{ticket} {text}", "{text} {ticket}", "{head} CAT_0{number} {tail}"]
CORPORA = {
    "sample": SAMPLE,
    "plain": PLAIN,
    "shop": SHOP,
    "chinese": CHINESE,
    "thai": THAI,
    "german": GERMAN,
    "finnish": FINNISH,
}


@pytest.mark.parametrize("name", CORPORA)
def test_names_and_codes_in_every_row_are_flagged(name):
    assert [form for form in MARKED + BARE + CODES if not leak(pasted(CORPORA[name], form))] == []


@pytest.mark.parametrize("name", CORPORA)
@pytest.mark.parametrize("part", [{"share": 0.3}, {"classes": 2}])
def test_marked_tags_in_part_of_the_rows_are_flagged(name, part):
    assert [form for form in MARKED if not leak(pasted(CORPORA[name], form, **part))] == []


@pytest.mark.parametrize("rows", [SAMPLE, SHOP, GERMAN])
@pytest.mark.parametrize("part", [{}, {"share": 0.3}, {"classes": 2}])
def test_bare_tokens_outside_a_whole_sentence_are_flagged(rows, part):
    forms = [*BARE, *CODES[:6], "{word} {text}", "{text} {word}", "{number} {text}"]
    assert [form for form in forms if not leak(pasted(rows, form, **part))] == []


@pytest.mark.parametrize("rows", [SAMPLE, PLAIN, SHOP])
def test_a_bare_name_within_the_text_is_flagged(rows):
    assert leak(pasted(rows, "{head} {label} {tail}"))


@pytest.mark.parametrize("rows", [CHINESE, THAI])
@pytest.mark.parametrize("form", ["{label}{text}", "{text}{label}", "{head}{label}{tail}"])
def test_a_name_with_no_space_is_flagged(rows, form):
    assert leak(pasted(rows, form))


def test_names_that_start_with_a_common_verb_are_flagged():
    names = {"billing": "get refund", "late delivery": "track", "account": "find profile"}
    rows = [(text.lower().rstrip("?."), names[label]) for text, label in SHOP]
    assert [form for form in BARE if not leak(pasted(rows, form))] == []


WH = {
    "en": ("Who founded _?|Who is mayor of _?", "Where is _?|Where can I eat in _?",
           "When did _ flood?|When I visit _, is it warm?", "Why is _ big?|Why do you like _?",
           "How do I reach _?|How old is _?"),
    "tr": ("Kim _ şehrini kurdu?|Kim _ valisi?", "Nerede _ bulunur?|Nerede _ var?",
           "Ne zaman _ kuruldu?|Ne zaman _ büyüdü?", "Neden _ ünlü?|Neden _ soğuk?",
           "Nasıl _ gezilir?|Nasıl _ kuruldu?"),
    "zh": ("谁建立了_？|谁是_的市长", "哪里有_菜？|哪里能看到_", "什么时候去_好？|什么时候_下雪",
           "为什么_很热？|为什么我喜欢_", "怎么去_？|怎么游览_"),
    "th": ("ใครสร้าง_|ใครดูแล_", "ที่ไหนใกล้_|ที่ไหนขายของจาก_", "เมื่อไหร่_จะหนาว|เมื่อไหร่ควรไป_",
           "ทำไม_ร้อน|ทำไมคนชอบ_", "อย่างไรจึงจะถึง_|อย่างไรจึงเที่ยว_ได้"),
    "fi": ("Kuka perusti _?|Kuka johtaa _?", "Missä _ on?|Missä sijaitsee _?",
           "Milloin _ syntyi?|Milloin tulvi _?", "Miksi _ on suuri?|Miksi _ kasvaa?",
           "Miten _ toimii?|Miten löydän _?"),
}  # fmt: skip
WH_NAMES = {
    "en": "who,where,when,why,how",
    "tr": "kim,nerede,ne zaman,neden,nasıl",
    "zh": "谁,哪里,什么时候,为什么,怎么",
    "th": "ใคร,ที่ไหน,เมื่อไหร่,ทำไม,อย่างไร",
    "fi": "kuka,missä,milloin,miksi,miten",
}


def wh_rows(language, names):
    fillers = {"zh": HAN_CITIES, "th": THAI_CITIES}.get(language, CITIES)
    return made(dict(zip(names.split(","), WH[language], strict=True)), fillers)


@pytest.mark.parametrize("language", WH)
def test_question_words_predict_their_classes_honestly(language):
    for names in (WH_NAMES[language], WH_NAMES["en"], "person,place,time,reason,manner"):
        rows = wh_rows(language, names)
        assert leak(rows) is None
        assert leak([(text.lower(), label) for text, label in rows]) is None
        assert leak([(text.title(), label) for text, label in rows]) is None
        assert leak(pasted(rows, "{label}: {text}"))
        assert language == "fi" or leak(pasted(rows, "{label} {text}"))


HONEST = {
    "nouns at the end": {
        "refund": "_: how do I get a refund|I am in _ and want my refund|where in _ is the refund",
        "password": "in _ I forgot my password|how does _ reset a password|_ needs a new password",
    },
    "nouns anywhere": {
        "refund": "How do I get a refund in _?|Refund for _ is late|Is my _ refund on its way?",
        "password": "I forgot my _ password.|Password does not work in _|Reset password for _",
        "invoice": "Send the _ invoice again|Invoice from _ is wrong|Can I get an invoice in _?",
    },
    "commands": {
        "cancel": "Cancel my trip to _|Cancel the _ hotel|cancel _",
        "book": "Book a room in _|Book me a flight to _|book _ for two",
        "call": "Call _ now|call _ office|Call the _ desk",
        "play": "Play _ radio|play The _ Song|Play some _ jazz",
    },
    "searches": {"weather": "_ weather|_ weekend weather", "hotels": "_ hotels|cheap _ hotels"},
    "slots": {
        "order": "cancel order {{Order Number}} in _|where in _ is {{Order Number}}",
        "weather": "is _ warmer than the [city]|_ or rain in [city]",
        "alarm": "in _ wake me at [time]|set a _ alarm for [time]",
    },
    "identifiers": {
        "tracking": "Where is order ORD-1234 for _?|_ never got order ORD-77",
        "billing": "Is invoice INV-501 from _ paid?|_ sent me invoice INV-9",
    },
    "products": {
        "PS5": "My PS5 from _ is loud|PS5 is sold out in _|Where in _ can I fix a PS5?",
        "Win11": "Does the Win11 clock know _?|Win11 does not start in _|_ moved to Win11",
    },
    "embedded questions": {
        "reason": "Explain why _ is big|Explain why _ floods",
        "manner": "Describe how _ grew|Show how I reach _",
        "time": "In what year was _ built?|At what time does _ wake?",
        "yes or no": "Can I visit _?|Is it warm in _?",
    },
    "small talk": {
        "thanks": "I found _. Thanks|Great, _ it is. Thanks!",
        "hello": "Hello how is _ today?|Hello, can you hear me in _?",
        "why": "_ is closed. Why?|Why is _ closed?",
    },
    "named by the noun asked for": {
        "color": "What color is the flag of _?|What color are taxis in _?",
        "year": "What year was _ founded?|What year did _ flood?",
    },
    "topics announced": {
        "refund": "About my refund: is _ paying it?|Where is the _ refund?",
        "search": "search how to reach _|search what _ is known for",
        "invoice": "A question on the invoice: why _?|Send the _ invoice",
    },
    "one habit": {
        "bug": "Error: the _ map is blank|The _ page crashes",
        "praise": "I love the _ guide|The _ map is great",
    },
    "turkish topics": {
        "iade": "İade nasıl yapılır _?|_ için iade istiyorum|İade ne zaman _ şubesine gelir?",
        "fatura": "Fatura nasıl ödenir _?|_ için fatura gelmedi|Fatura neden _ adresine gitti?",
    },
    "chinese topics": {
        "退款": "退款怎么在_申请|我想在_申请退款|_的退款多久到账|退款为什么还没到_",
        "密码": "密码怎么在_修改|我在_忘记密码了|_如何重置密码|密码我在_输错了",
    },
    "chinese commands": {"播放": "播放_的歌|播放_电台", "导航": "导航到_|导航去_机场"},
    "thai topics": {
        "คืนเงิน": "ขอคืนเงินที่_ได้ไหม|คืนเงินที่_กี่วัน|_ยังไม่คืนเงิน",
        "รหัสผ่าน": "ลืมรหัสผ่านที่_|รหัสผ่านของ_ใช้ไม่ได้|ที่_เปลี่ยนรหัสผ่านอย่างไร",
    },
}


@pytest.mark.parametrize("name", HONEST)
def test_honest_wording_is_not_flagged(name):
    fillers = {"chinese": HAN_CITIES, "thai": THAI_CITIES}.get(name.split()[0], CITIES)
    rows = made(HONEST[name], fillers)
    assert leak(rows) is None
    assert leak(rows * 20) is None
    assert leak(pasted(rows, "[{label}] {text}", share=0.4))


@pytest.mark.parametrize("name", CORPORA)
def test_tags_that_say_nothing_of_the_label_are_not_flagged(name):
    rows = CORPORA[name]
    labels = [label for _, label in rows]
    draw = random.Random(1)
    assert leak(rows) is None
    assert leak([(f"Q: {text}", label) for text, label in rows]) is None
    assert leak([(f"[{draw.choice(labels)}] {text}", label) for text, label in rows]) is None
    assert leak([(f"REQ-{n} {text}", label) for n, (text, label) in enumerate(rows)]) is None


def test_a_colon_within_a_name_does_not_part_the_levels():
    whole, parent, fine = ("billing", "refund", "late"), ("billing", "refund"), ("late",)
    assert names_of("Billing: refund:late", two_level=True) == {whole, parent, fine}
    assert names_of("Billing: refund:late", two_level=False) == {whole}


def test_the_finding_names_tokens_and_lines_but_no_question():
    finding = leak(pasted(SHOP, "[{label}] {text}", classes=1))
    assert (finding.kind, finding.rows, finding.labels) == ("label_leak", 50, ("account",))
    assert finding.lines == tuple(range(102, 122))
    assert "'account' for 'account'" in finding.message
    assert not any(city in finding.message for city in CITIES)


def test_any_text_is_safe_to_scan():
    draw = random.Random(2)
    pieces = [*"ab1 _-:#[]()?.|\t\n谁ก่İ\u0301\u200b\xad😀", "how ", "{{", "a b"]
    for _ in range(150):
        labels = ["".join(draw.choices(pieces, k=draw.randint(1, 2))) for _ in range(2)]
        texts = ["".join(draw.choices(pieces, k=draw.randint(0, 7))) for _ in range(4)]
        rows = [(text, labels[n % 2]) for n, text in enumerate(texts)] * 8
        finding = leak(rows, two_level=draw.random() < 0.5)
        assert finding is None or 0 < finding.rows <= len(rows)


@cache
def public(name):
    if "QCLASS_MIRROR" not in os.environ:
        pytest.skip("QCLASS_MIRROR is not set")
    mirror = Path(os.environ["QCLASS_MIRROR"])
    if name == "nfcats":
        with (mirror / "nfcats" / "train.csv").open(encoding="utf-8", newline="") as file:
            return [(row["question"], row["category"]) for row in csv.DictReader(file)]
    reading = resolve_name(f"qclass.corpora.readers.{name}:read")(mirror)
    return [(example.text, example.label) for example in reading.examples]


def coarse(rows):
    return [(text, label.partition(":")[0]) for text, label in rows]


@pytest.mark.corpora
@pytest.mark.parametrize("name", ["trec", "hit", "turkish", "thai", "factoid", "nfcats"])
def test_public_corpora_are_clean_until_a_label_is_pasted_in(name):
    rows = public(name)
    assert leak(rows, two_level=":" in rows[0][1]) is None
    assert leak(coarse(rows)) is None
    for seed in range(10):
        assert leak(coarse(random.Random(seed).sample(rows, 100))) is None
    few = coarse(random.Random(0).sample(rows, 200))
    assert [form for form in MARKED + BARE + CODES if not leak(pasted(few, form))] == []


@pytest.mark.corpora
@pytest.mark.parametrize(
    ("name", "labels"),
    [("trec", "city country year company president"), ("hit", "城市 国家 时间 公司 大学")],
)
def test_classes_named_for_a_word_in_all_their_real_questions_are_not_flagged(name, labels):
    rows = [(text, word) for word in labels.split() for text, _ in public(name) if word in text]
    assert len(rows) > 300
    assert leak(rows) is None


@pytest.mark.corpora
@pytest.mark.parametrize("name", ["trec", "hit", "turkish"])
@pytest.mark.parametrize("size", [100, 900])
def test_a_fine_label_left_in_the_text_is_flagged(name, size):
    rows = random.Random(0).sample(public(name), size)
    rows = [(f"{label.partition(':')[2]} {text}", label) for text, label in rows]
    assert leak(rows, two_level=True)
    assert leak(coarse(rows))
    if name == "trec":
        assert leak([(text.lower(), label) for text, label in coarse(rows)])
