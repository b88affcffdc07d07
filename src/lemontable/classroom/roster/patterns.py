"""This module classifies class list cells by English, Portuguese and Spanish patterns."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Literal

# "name" is a full name unless there is also a "last" column: "Nombre" and "Nome" mean both. A
# nonempty "social" cell overrides it. "Apelido" means surname only in Portugal.
type NamePart = Literal["name", "first", "middle", "last", "social", "apelido"]
Role = NamePart | Literal["id", "rank", "status", "other"]
NAME_PARTS: tuple[NamePart, ...] = ("name", "first", "middle", "last", "social", "apelido")

EMAIL_ADDRESS = re.compile(r"[<(\[]?(?<![\w.+-])([\w.+-]{1,64}@[\w.-]{1,255})[>)\]]?")

_PUPIL = (
    r"(students?|pupils?|learners?|child|children|players?|participants?|alun[oa]s?|estudantes?"
    r"|discentes?|criancas?|jogador(es)?|alumn[oa]s?|estudiantes?|jugador(es)?|participantes?"
    r"|educand[oa]s?|alumnado)"
)
_STAFF = (
    r"((co ?|head |class )?teachers?|professor(a|es|as)?|profesor(a|es|as)?|prof[ae]?|docentes?"
    r"|maestr[oa]s?|tutor(a|es)?|instructors?|organi[sz]ers?|organizadora?|aides?|staff"
    r"|administrators?|administradora?|principal|dire[c]?tora?|coordenadora?|coordinadora?"
    r"|secretari[oa])"
)
_FAMILY = (
    r"(parents?|guardians?|mother|father|mae|pai|madre|padre|responsavel|responsaveis|apoderado"
    r"|contacts?|contato|contacto|relative|filiacao|encarregado)"
)
_FILLER = re.compile(
    rf"\b({_PUPIL}|of|the|s|d[oae]s?|del|la|el|a|o|as|legal|civil"
    r"|what|is|your|qual|e|seu|cual|es|tu|su|and|y)\b"
)
_NAME = r"(names?|nomes?|nombres?|nm)"
_FIRST = r"(first( ?names?)?|given ?names?|forenames?)"
_LAST = r"(last( ?names?)?|surnames?|family ?names?|sobrenomes?|apellidos?|ultimo nome|apelidos)"
_PATTERNS: tuple[tuple[Role, str], ...] = (
    (
        "name",
        rf"(full ?|display |preferred (first )?)?{_NAME}( completos?| registro)?|nickname|apodo",
    ),
    ("first", rf"{_FIRST}|name first|primeiro nome|prenome|primer nombre|nombre pila|nome proprio"),
    ("middle", r"middle( ?names?)?|segundo nombre|nome meio"),
    ("last", rf"(primer |segundo |[12] ?(er)? ?)?{_LAST}( ?(paterno|materno|[12]))?|name last"),
    ("last", rf"{_LAST} initial|inicial {_LAST}"),
    ("name", rf"({_NAME}|{_FIRST}) {_LAST}|{_LAST} ({_NAME}|{_FIRST})"),
    ("social", r"(nome|nombre) social"),
    ("apelido", r"apelido"),
    ("rank", r"(user |meeting )?(roles?|rol|papel|papeis|funcao|perfil|cargo|type|tipo)"),
)
_ROLES = [(role, re.compile(pattern)) for role, pattern in _PATTERNS]
_ADULT = re.compile(rf"\b({_STAFF}|{_FAMILY})\b")
_STATUS = re.compile(
    r"\b(status|situacao|situacion|estado|movimentacao|notes|comments?|obs|observac\w+)\b"
)
_ID = re.compile(
    r"\b(id|no|n|nr|num|number|numero|ra|matricula|code|codigo|e? ?mail|correo|username|user"
    r"|usuario|login|cpf|dni|rut|curp|nia|upn)\b"
)
_OTHER = re.compile(
    r"\b(class|turma|clase|grupos?|groups?|curso|grade|grado|notas?|year|ano|serie|age|idade|edad"
    r"|sex|sexo|gender|genero|birth|nascimento|nacimiento|date|data|fecha|phone|telefone|telefono"
    r"|school|escola|escuela|colegio|address|endereco|direccion|city|cidade|ciudad|room|homeroom"
    r"|sala|aula|turno|section|timestamp|subject|disciplina|asignatura)\b"
)
_TITLE = re.compile(
    r"\b(class|turma|school|escola|escuela|colegio|listado|roster|chamada|teacher|professora?"
    r"|profesora?|report|relatorio|exported|generated|printed|gerado|generado|(19|20)\d\d)\b"
    rf"|^(list|lista|clase|curso|grupo|grade|grado|total|prof)\b|{_PUPIL} list\b"
)
# These are also surnames, so they indicate a title only beside a number or a colon.
_MAYBE_TITLE = re.compile(
    r"\b(list|lista|clase|curso|grupo|grade|grado|group|team|equip[eo]|page|pagina|totals?)\b"
)
_REPORT_WORDS = re.compile(
    rf"(({_PUPIL}|{_STAFF}|points?|possible|pontos|puntos|posibles|possiveis|maximum|date|data"
    r"|fecha|due|class|turma|clase|average|mean|media|promedio|overall|geral|general|test|teste"
    r"|prueba|totals?|totais|boys|girls|menin[oa]s)\b( (of|d[aeo]s?|del|la|a)(?= ))* ?){1,6}"
    r"|(totals?|signature|signed|assinatura|firma|sent from|enviado d\w+|obs|observac\w+)\b.*"
)
_WITHDRAWN = (
    r"(transferid[oa]s?|transferencia|transf|remanejad[oa]s?|remanejamento|desistentes?|evadid[oa]"
    r"|abandono|cancelad[oa]|inativ[oa]s?|falecid[oa]|nao comparecimento|baixa|transferred"
    r"|withdrawn|dropped|inactive|left|tobedeleted|baja|retirad[oa]s?|trasladad[oa]s?|inactiv[oa])"
)
_PREPOSITION = r"(on|to|out|em|para|de|expedida|el|en|a|por)"
_NUMBERING = re.compile(
    r"(\d{1,3} ?[.)º°:–-]+ ?(- )?|\d{1,3} |#\d{1,3} |\(\d{1,3}\) |[a-z]\) |[-*·–] |• ?"
    # These are the keycap emoji with which chat messages number their lists.
    r"|(\d\ufe0f?\u20e3|🔟\ufe0f?){1,3} ?([.)–-] ?)?)"
    r"(?=\*?[^\W\d])"
)
_HEADING_SURNAMES = ("last", "first", "child", "player")


def classify_heading(heading: str) -> Role | None:
    """Return the role of the column under `heading`, or None if it is not a known heading."""
    if len(heading) > 60 or "@" in heading:
        return None
    normalized = fold_text(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading))
    if _ADULT.search(normalized):
        return "other"
    # "First Name [Required]", "Nome (sem abreviar)" and "1. Name" are decorated headings.
    stripped = re.sub(r"\(.*?\)|\[.*?\]|^\d+[.)] ", " ", heading)
    for variant in (normalized, fold_text(stripped)) if stripped != heading else (normalized,):
        keywords = " ".join(_FILLER.sub(" ", variant).split())
        # "Aluno(a)" and "Alumno/a" are headings, but "Student A" is a pupil.
        if not keywords and re.search(_PUPIL if "/" in heading else f"{_PUPIL}$", variant):
            return "name"
        for role, pattern in _ROLES:
            if pattern.fullmatch(keywords):
                return role
    if _STATUS.search(normalized):
        return "status"
    return "id" if _ID.search(normalized) else "other" if _OTHER.search(normalized) else None


def is_title(cell: str) -> bool:
    """Match a line about the list, such as "Class 5B" or "Total: 31", but not "Jimmy Page"."""
    if cell.startswith("# ") or cell.endswith((":", "!", "?")) or _TITLE.search(fold_text(cell)):
        return True
    stripped = strip_numbering(cell)
    return not is_name_like(stripped) and bool(_MAYBE_TITLE.search(fold_text(stripped)))


def is_note(cell: str) -> bool:
    """Match text that is never a name, such as a number, "Points Possible" or a signature line."""
    return bool(
        re.fullmatch(r"[\d\s.,:/%º°()*_=–—-]+|# .*|#N/[AD]|.*([:!?]|___.*)|[^:]+: .*", cell)
        or EMAIL_ADDRESS.fullmatch(cell)
        or _REPORT_WORDS.fullmatch(fold_text(cell))
        or (is_title(cell) and not is_name_like(cell))
    )


def is_adult_role(cell: str) -> bool:
    return bool(re.fullmatch(rf"(non editing )?({_STAFF}|{_FAMILY})", fold_text(cell)))


def is_teacher_name(name: str) -> bool:
    title_match = re.match(
        r"(prof(essor|esor)?[ae]?|teacher|mr|mrs|ms|sra?|dra?) \w", fold_text(name)
    )
    return bool(title_match) or is_adult_role(extract_remark(name))


def is_withdrawn_status(cell: str) -> bool:
    return bool(
        re.fullmatch(rf"{_WITHDRAWN}( {_WITHDRAWN}| \d.*| {_PREPOSITION}\b.*)?", fold_text(cell))
    )


def extract_remark(name: str) -> str:
    """Return the text that follows `name` in parentheses or after a dash."""
    match = re.search(r"(?: [-–—] |\()([^()]+)\)?$", name[-60:])
    return match[1] if match else ""


def could_be_surname(heading: str) -> bool:
    return heading.casefold() in _HEADING_SURNAMES


def is_name_like(cell: str) -> bool:
    letters = r"[^\W\d_].*[^\W\d_]" if cell.isascii() else r"[^\W\d_]"
    return not re.search(r"[\d@/:]", cell) and bool(re.search(letters, cell))


def get_series_prefix(name: str) -> str:
    """Return the prefix of a numbered name ("Group" for "Group 1"), or an empty string."""
    match = re.fullmatch(r"([^\W\d]{3,}) ?\d{1,3}", name)
    return match[1] if match else ""


def is_numbered(line: str) -> bool:
    start = "".join(c for c in line[:20] if c.isprintable() or c == "\t")
    return bool(_NUMBERING.match(start.lstrip()))


def are_numbered(lines: Iterable[str]) -> bool:
    """Require only a third of `lines`, because greetings can outnumber a short list's names."""
    flags = [is_numbered(line) for line in lines]
    return sum(flags) > len(flags) / 3


def strip_numbering(cell: str) -> str:
    match = _NUMBERING.match(cell)
    return cell[match.end() :] if match else cell


def strip_decoration(cell: str) -> str:
    """Remove numbering, bullets, chat formatting, check marks and e-mail addresses from `cell`."""
    name = strip_numbering(re.sub(r"^([*_])(\w.*)\1$", r"\2", cell))
    name = re.sub(r"^([*_])(\w.*)\1$", r"\2", name)
    if "@" in name:
        name = EMAIL_ADDRESS.sub("", name).strip(" -–:,") or name
    return name.rstrip(" ,;✅✔☑✓\ufe0f")


def fold_text(text: str) -> str:
    text = text[:200]
    if not text.isascii():
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text))
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def is_majority(values: Iterable[object]) -> bool:
    flags = [bool(value) for value in values]
    return sum(flags) > len(flags) / 2
