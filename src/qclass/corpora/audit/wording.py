"""Words in any script, and the closed classes that show where a sentence starts or runs on.

The lists serve every language at once, as a file's language is often not given.
"""

import re
from functools import lru_cache

from qclass.text.normalising import normalise

HAN_AND_KANA = "\u3040-\u30ff\u3400-\u9fff"
UNSPACED = f"{HAN_AND_KANA}\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
# Not \W, which would break words at their vowel signs and combining accents.
MARKS = (
    r"\s\x00-/:-@\[-`{-\xbf\u060c\u061f\u2000-\u2bff\u3000-\u303f\ufeff"
    r"\uff00-\uff0f\uff1a-\uff20\uff3b-\uff40\uff5b-\uff65"
)
LETTER = f"[^{MARKS}{UNSPACED}]"
WORD = re.compile(f"{LETTER}+|[{UNSPACED}]")
"""A word, or one character of a script that has no spaces."""


@lru_cache(maxsize=2**16)
def fold(word: str) -> str:
    return normalise(word).replace("ı", "i")


def words(text: str) -> list[str]:
    return list(map(fold, WORD.findall(text)))


def _set(text: str) -> frozenset[str]:
    return frozenset(map(fold, text.split()))


FRONTED = _set("""
    who whom whose what whats which where when why how
    wer wen wem wessen wo wohin woher wann warum wieso weshalb wie wieviel welche welcher welches
    qui quoi quel quelle quels quelles où quand pourquoi comment combien
    quién quiénes qué cuál cuáles dónde cuándo cómo cuánto cuánta cuántos cuántas
    quem qual quais onde quando quanto quantos chi dove perché quale quanti
    wat waar wanneer waarom hoe hoeveel welke kto gdzie kiedy dlaczego jak ile czy
    кто что где куда когда почему зачем как сколько какой какая какие
""")
"""Question words that stand first in their question."""
QUESTION_WORDS = FRONTED | _set("""
    kim kimdir kimin kime kimi kimler ne nedir neler nelerdir neyi neye nerede nerededir nereye
    nereden neresi neresidir neden niçin niye nasıl nasıldır hangi hangisi hangisidir kaç kaçtır
    mı mu mü mıdır mudur müdür miyim muyum misiniz musunuz
    siapa apa mana kapan mengapa kenapa bagaimana berapa
    من ما ماذا أين متى لماذا كيف كم هل कौन क्या कहाँ कब क्यों कैसे 누가 누구 어디 언제 왜 어떻게
""")
_UNSPACED_QUESTION_WORD = re.compile(
    "[谁誰哪什甚怎何几幾吗嗎啥]|多[少久大长長远遠高]|どこ|いつ|なぜ|どう|だれ"
    "|ใคร|ไหน|ไหม|ไร|ไหร่|ใด|ทำไม|ยังไง|(?<!เ)กี่|หรือเปล่า|หรือไม่"
)
AUXILIARIES = _set("""
    is are was were am do does did can could will would should shall may must has have had
""")
SUBJECTS = _set("i we you it there they ich je yo")
STARTERS = FRONTED | AUXILIARIES | SUBJECTS | _set("my our please mein meine kann")
"""With a capital, these start a sentence and are seldom part of a name."""
BINDERS = _set("""
    a an the my your our his her their this that these some any another new me i
    of to for in on at by with about from into since until and or is
    der die das den dem ein eine einen mein meine meinen meiner mit von zu zur zum für um aus seit
    le la les l un une mon ma mes de d du à par pour depuis el los una mi mis del por para en desde
    bir bu benim için ile
    的 个 么 何 样 要 想 请 能 以 于 在
""")
"""Words that tie the next one into the sentence, so that it cannot have been pasted after them."""
ACTIONS = _set("want need get make change reset cancel update check track")
"""Verbs that do the same, but that also make good names for classes."""
THAI_BINDERS = ("ขอ", "ของ", "การ", "จะ", "ที่", "ใน", "อยาก", "เรื่อง", "กับ")
COURTESIES = _set("""
    hi hello hey thanks thank thx cheers bye goodbye please pls sorry help yes no ok okay so but
    well also just exactly roughly approximately urgent asap
    explain describe tell show ask say know find see wonder wondering define list name state
    search google calculate estimate compare translate
    hallo danke bitte bonjour merci hola gracias merhaba selam teşekkürler lütfen acaba peki
""")
"""Words that people do put before or after a whole question."""
UNSPACED_OPENING = re.compile("我|你|您|请问|請問|ฉัน|ดิฉัน|ผม|ทำไม|อยาก|ขอ(?!ง)|ช่วย")


def asks(text: str) -> bool:
    """Whether the text holds a question word."""
    return not QUESTION_WORDS.isdisjoint(words(text)) or bool(_UNSPACED_QUESTION_WORD.search(text))


def opens_question(first: list[str]) -> bool:
    """Whether these words begin as only a question does: `how do` or `can i`, but not `is late`."""
    return len(first) > 1 and (
        first[0] in FRONTED or (first[0] in AUXILIARIES and first[1] in SUBJECTS)
    )


@lru_cache(maxsize=2**12)
def is_everyday(token: str) -> bool:
    """Whether the token is one that honestly begins or ends a question."""
    folded = words(token)
    if asks(token) or folded[0] in STARTERS or folded[0] in BINDERS:
        return True
    return all(word in COURTESIES or word in BINDERS or word in SUBJECTS for word in folded)


def binds(before: str) -> bool:
    """Whether a text breaks off at a word that needs another after it."""
    last = words(before)[-1]
    return last in BINDERS or last in ACTIONS or before.endswith(THAI_BINDERS)
