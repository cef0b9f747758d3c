"""How each language speaks of alarms, as regular expressions.

`#` stands for a number and `@` for a day of the week.
A time is a run of pieces, such as "tomorrow", "at six thirty" and "in the morning". What a piece
means is told by the names of its groups, which are the same in every language.
"""

from typing import Final, NamedTuple


class TimeWords(NamedTuple):
    amounts: dict[str, int]
    """Words for numbers, besides the numerals."""
    days: tuple[str, ...]
    """From Monday."""
    pieces: tuple[str, ...]
    dates: str
    """What names a day in a way that no piece does."""
    wake: str
    remind: str
    before_label: str
    cancel: str
    ask: str


_MONTHS = r"(?:(?:jan|febr)uary|march|april|may|ju(?:ne|ly)|august|(?:septem|octo|novem|decem)ber)"
_ORDINAL = r"(?:\d+|[\w-]*(?:\dst|\dnd|\drd|th|first|second|third))"
_MONATE = r"(?:(?:jan|febr)uar|märz|april|mai|ju[nl]i|august|(?:septem|okto|novem|dezem)ber)"
_MESI = (
    r"(?:(?:genn|febbr)aio|marzo|aprile|maggio|giugno|luglio|agosto|(?:settem|otto|novem|dicem)bre)"
)

_ENGLISH = TimeWords(
    amounts={"a": 1, "an": 1, "half": 30, "quarter": 15, "a quarter": 15, "noon": 12},
    days=("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"),
    pieces=(
        r"(?:in|for) (?P<in_minutes>half) an hour",
        r"(?:in|for) (?P<in_hours>#) and a (?P<in_minutes>half) hours",
        r"(?:in|for) (?P<in_hours>#) hours?(?: and a (?P<in_minutes>half))?(?: from now)?",
        r"(?:in |for |and )?(?P<in_minutes>#) minutes?(?: from now)?(?! past| after| before| to #)",
        r"(?:at|for) (?P<minute>#)(?: minutes)? (?:past|after) (?P<hour>#)",
        r"(?:at|for) (?P<before>#)(?: minutes)? (?:to|before) (?P<hour>#)",
        r"(?:at|for) (?P<midnight>midnight)",
        (
            r"(?:at|for) (?P<hour>#)(?:(?: oh? |[:. -]?)(?!a)(?P<minute>#))?(?: o'?clock)?"
            r"(?: ?(?:(?P<am>a)|(?P<pm>p))\.? ?m\.?)?"
        ),
        r"(?:for )?(?P<overmorrow>(?:the )?day after tomorrow)",
        r"(?:for )?(?P<tomorrow>tomorrow)",
        r"(?:for )?(?P<today>today)",
        r"(?:for )?(?P<today>(?P<night>tonight))",
        r"(?P<daily>every day|daily|every (?:(?P<am>morning)|(?P<pm>evening)|(?P<night>night)))",
        r"(?:in the |(?P<today>this) )?(?:(?P<am>morning)|(?P<pm>afternoon|evening))",
        r"(?:at )?(?P<night>night)",
        r"(?:on |for |every )?(?P<workdays>(?:week|work) ?days?)",
        r"(?:from )?(?P<workdays>monday (?:to|through) friday)",
        r"(?:on |for |every |at )?(?:the )?(?P<weekends>weekends?)",
        r"(?:on |for |and |this |next |(?P<repeats>every) )?(?P<day>@)(?P<plural>s)?",
    ),
    dates=rf"(?:in|next) (?:\w+ )?(?:day|week|month|year)s?|in {_MONTHS}|on the {_ORDINAL}$"
    rf"|{_ORDINAL} (?:of )?{_MONTHS}|{_MONTHS} (?:the )?{_ORDINAL}",
    wake=r"wake (?:me|us)(?: up)?|set (?:(?:an|a|the|my) )?alarm(?: clock)?",
    remind=r"remind (?:me|us)|set a reminder",
    before_label=r"to|about|that|of",
    cancel=r"(?:cancel|delete|remove) (?P<all>all )?(?:of )?(?:my |the |our )?"
    r"(?:alarm|(?P<reminder>reminder))(?P<plural>s)?",
    ask=r"(?:when|what time) is (?:my|the) (?:next )?alarm|what alarms (?:are set|do I have)",
)

_GERMAN = TimeWords(
    amounts={"halb": 30, "viertel": 15, "einer halben": 30, "dreiviertel": 15, "anderthalb": 90},
    days=("montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag", "sonntag"),
    pieces=(
        r"in (?P<in_minutes>einer halben) stunde",
        r"in (?P<in_minutes>anderthalb) stunden",
        r"in (?P<in_hours>#) stunden?",
        r"(?:in |und )?(?P<in_minutes>#) minuten?",
        r"(?:um|auf|für) (?P<minute>#)(?: minuten)? nach (?P<hour>#)",
        r"(?:um|auf|für) (?P<before>#)(?: minuten)? vor (?P<hour>#)",
        r"(?:um|auf|für) (?P<before>halb|dreiviertel) (?P<hour>#)",
        r"(?:um|auf|für) (?P<midnight>mitternacht)",
        r"(?:um|auf|für) (?P<hour>#)(?:(?: uhr |[:. ]?)(?P<minute>#))?(?: uhr)?",
        r"(?P<daily>jeden tag|täglich|jeden (?:(?P<am>morgen)|(?P<pm>abend)))",
        r"(?:für |auf )?(?P<overmorrow>übermorgen)",
        r"(?:für |auf )?(?P<tomorrow>morgen)",
        r"(?:für |auf )?(?P<today>heute)",
        r"(?:am |in der )?(?:(?P<am>früh|morgens|vormittags?)|(?P<pm>(?:nach)?mittags?|abends?))",
        r"(?:in der )?(?P<night>nachts?)",
        r"(?P<workdays>werktags|wochentags|unter der woche|(?:von )?montags? bis freitags?)",
        r"(?P<weekends>am wochenende|jedes wochenende)",
        r"(?:am |für |und |(?P<repeats>jeden) )?(?P<day>@)(?P<plural>s)?",
    ),
    dates=rf"{_MONATE}|(?:in|nächste[ns]?) (?:\w+ )?(?:tagen|wochen?|monat(?:en)?|jahr)|am \d+",
    wake=r"wecker(?= auf| um| für)|wecke? (?:mich|uns)(?: bitte)?"
    r"|stelle? (?:mir |uns )?(?:bitte )?(?:einen|den) wecker",
    remind=r"erinnere? (?:mich|uns)(?: bitte)?",
    before_label=r"daran|an",
    cancel=r"lösche? (?:bitte )?(?:den |meinen |die |meine |(?P<all>alle) )?"
    r"(?:wecker|(?P<reminder>erinnerung)(?P<plural>en)?)",
    ask=r"wann klingelt (?:mein|der)(?: nächste)? wecker|welche wecker sind gestellt",
)

_ITALIAN = TimeWords(
    amounts={"mezza": 30, "mezzo": 30, "mezz": 30, "un quarto": 15, "mezzogiorno": 12},
    days=("lunedì", "martedì", "mercoledì", "giovedì", "venerdì", "sabato", "domenica"),
    pieces=(
        r"[tf]ra (?P<in_minutes>mezz|un quarto)(?: d)?' ?ora",
        r"[tf]ra (?P<in_hours>#)[ ']+or[ae](?: e (?P<in_minutes>mezza))?",
        r"(?:[tf]ra |e )?(?P<in_minutes>#) minut[oi]",
        r"(?:a|per) (?P<midnight>mezzanotte)",
        (
            r"(?:alle |delle |per le |all'|per l'|a |per )(?P<hour>#)"
            r"(?: meno (?P<before>#)|(?: e |[:. ]?)(?P<minute>#))?"
        ),
        r"(?P<daily>ogni giorno|tutti i giorni|ogni (?:(?P<am>mattina)|(?P<pm>sera)))",
        r"(?:per |di )?(?P<overmorrow>dopodomani)",
        r"(?:per |di )?(?P<tomorrow>domani|(?P<am>domattina))",
        r"(?:per |di )?(?P<today>oggi|(?P<pm>stasera))",
        r"(?:di |del |della )?(?:(?P<am>mattin[ao])|(?P<pm>pomeriggio|sera)|(?P<night>notte))",
        r"(?P<workdays>nei giorni feriali|dal lunedì al venerdì)",
        r"(?P<weekends>nel (?:fine settimana|weekend))",
        r"(?:di |per |e |(?P<repeats>ogni|il) )?(?P<day>@)",
    ),
    dates=rf"{_MESI}|[tf]ra \w+ (?:giorni|settiman[ae]|mes[ei])|prossim[oa]|il \d+$",
    wake=r"sveglia(?:mi|ci)|(?:imposta|metti|punta) (?:una|la) sveglia",
    remind=r"ricorda(?:mi|ci)",
    before_label=r"di|che",
    cancel=r"(?:cancella|elimina|annulla|togli) (?P<all>tutt[ei] )?(?:la |le |il |(?P<plural>i) )?"
    r"(?:sveglia|(?P<every>sveglie)|(?P<reminder>promemoria))",
    ask=r"(?:quando|a che ora) suona la(?: prossima)? sveglia",
)

TIME_WORDS: Final = {"en": _ENGLISH, "de": _GERMAN, "it": _ITALIAN}
