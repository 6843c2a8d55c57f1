"""The headings that rosters have, in the languages that are known, and what cells of each kind look like."""

import re

from roulette.grids.rows import plain
from roulette.roster.students import Role

_HEADINGS = {
    Role.NAME: """
        name, names, full name, student, students, student name, students name, student's name,
        name of student, student full name, pupil, pupils, pupil name, learner, learner name,
        participant, candidate name, display name, sortable name, last first, last name first name,
        first and last name, first name last name, nom, nom complet, nom et prénom, nom prénom,
        élève, élèves, étudiant, étudiants, nom de l'élève, vollständiger name, name vorname,
        schüler, schülerin, schüler/in, teilnehmer, teilnehmer/in, studierende, nombre,
        nombre completo, nombre y apellidos, apellidos y nombre, alumno, alumna, alumnos,
        estudiante, nome, nome completo, aluno, estudante, studente, alunno, cognome e nome, naam,
        volledige naam, leerling, cursist, namn, navn, elev, nimi, imię i nazwisko, uczeń, ad soyad,
        adi soyadi, öğrenci, név, nama, họ và tên, фио, студент, ученик, ονοματεπώνυμο, الاسم,
        prénom nom, prénom et nom, nom de l'étudiant, alumno/a, alumnas, alumnado, estudiantes,
        nombre del alumno, nombre del estudiante, apellidos nombre, nombre y apellido,
        apellido y nombre,
        اسم الطالب, שם, שם מלא, नाम, 姓名, 学生, 學生, 氏名, 名前, 이름, 성명""",
    Role.FIRST_NAME: """
        first name, first names, first, given name, given names, forename, forenames,
        legal first name, student first name, prénom, vorname, nombres, primeiro nome, nome próprio,
        voornaam, förnamn, fornavn, etunimi, imię, křestní jméno, jméno, ad, adi, keresztnév,
        prénoms, prénom de l'élève, prénom usuel, nombre(s), nombre de pila,
        prenume, имя, ім'я, όνομα, الاسم الأول, שם פרטי, 名, 名字""",
    Role.LAST_NAME: """
        last name, last, surname, family name, legal last name, legal surname, student last name,
        nom de famille, nachname, familienname, apellido, apellidos, apellido(s), cognoms,
        sobrenome, apelido, cognome, achternaam, efternamn, efternavn, etternavn, sukunimi,
        nazwisko, příjmení, soyad, soyadi, vezetéknév, nume, фамилия, прізвище, επώνυμο, επίθετο,
        nom d'usage, primer apellido, apellido paterno, apellido 1, 1er apellido,
        segundo apellido, apellido materno, apellido 2, 2º apellido,
        اسم العائلة, الاسم الأخير, שם משפחה, 姓, 姓氏, 성""",
    Role.ID: """
        id, id number, id no, student id, student id number, student number, student no, pupil id,
        user id, sis id, sis user id, sis login id, integration id, login, login id, username,
        net id, org defined id, candidate number, candidate no, admission number, admission no,
        roll number, roll no, upn, registration number, matriculation number, email, email address,
        student email, school email, mail, numéro d'identification, numéro étudiant,
        numéro d'étudiant, identifiant, matricule, nom d'utilisateur, adresse de courriel, courriel,
        adresse email, adresse mail, id-nummer, matrikelnummer, matrikelnr, anmeldename,
        benutzername, e-mail-adresse, número de id, nombre de usuario, matrícula, correo,
        dirección de correo, correo electrónico, dirección de correo electrónico,
        número de identificação, endereço de email, codice identificativo, matricola,
        indirizzo email, studentnummer, leerlingnummer, gebruikersnaam, e-mailadres, e-post,
        e-postadress, e-postadresse, tunnistenumero, sähköpostiosoite, numer id, numer indeksu,
        öğrenci no, e-posta adresi, индивидуальный номер, адрес электронной почты, 学号, 學號, 电子邮件地址,
        ine, n° étudiant, n° d'étudiant, numéro d'élève, code permanent, nia, nie, dni, curp,
        número de expediente, nº de expediente, número de cuenta,
        学籍番号, idナンバー, メールアドレス, 학번""",
    Role.DETAIL: """
        section, root account, institution, department, class, group, groups, period, département,
        classe, groupe, abteilung, abschnitt, klasse, gruppe, institución, departamento, sección,
        grupo, instituição, turma, istituzione, dipartimento, instituut, afdeling, klas,
        division, curso, clase, unidad""",
}
_ALSO_GIVEN_NAMES = frozenset({"ad", "adi", "nimi", "ine", "nia", "nie"})
# A Spanish name has two surnames, often in a column each.
_SECOND_SURNAMES = "segundo apellido, apellido materno, apellido 2, 2º apellido"
# Rows that a platform or a teacher puts among the students.
_NOT_STUDENTS = """
    points possible, points, date, class average, average, mean, overall average, total, totals, max points,
    out of, points possibles, mögliche punkte, puntos posibles, pontos possíveis, punti possibili, moyenne,
    durchschnitt, summe, gesamt, promedio, media, nota media, media de la clase"""
_TITLE = re.compile(
    r"\b(class|roster|period|semester|gradebook|exported|klasse|klassenliste|classe|liste des|lista de)\b"
)
_TITLE_WORDS = frozenset(
    [
        "list",
        "register",
        "attendance",
        "names",
        "students",
        "pupils",
        "total",
        "maths",
        "math",
        "mathematics",
        "statistics",
        "stats",
        "probability",
        "year",
        "grade",
        "set",
        "group",
        "section",
        "form",
        "term",
        "block",
        "course",
        "of",
        "the",
        "my",
    ]
)
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
_DATE = re.compile(r"\b(\d{1,2}[-/.]\d{1,2}[-/.](\d\d){1,2}|\d{4}[-/.]\d{1,2}[-/.]\d{1,2})\b")


def heading_key(heading: str) -> str:
    """Equal for headings that differ only in case, accents, spaces and punctuation."""
    return plain(heading).replace(" ", "").replace("\u0131", "i")


_ROLES = {heading_key(each): role for role, known in _HEADINGS.items() for each in known.split(",")}
_NOT_STUDENT_KEYS = frozenset(map(heading_key, _NOT_STUDENTS.split(",")))


def role_of(heading: str) -> Role | None:
    """What a heading says that its column holds, if it is a known one.

    >>> role_of("E-Mail-Adresse"), role_of("Quiz 1 (4411)")
    (<Role.ID: 'id'>, None)
    """
    return _ROLES.get(heading_key(heading))


def is_second_surname(heading: str) -> bool:
    return heading_key(heading) in map(heading_key, _SECOND_SURNAMES.split(","))


def count_known(cells: list[str]) -> int:
    """How many of a row's cells are headings of names or ids. "Adi" is one only beside another."""
    known = [cell for cell in cells if role_of(cell) not in (None, Role.DETAIL)]
    return 0 if len(known) == 1 and heading_key(known[0]) in _ALSO_GIVEN_NAMES else len(known)


def is_email(cell: str) -> bool:
    return bool(_EMAIL.fullmatch(cell))


def looks_like_id(cell: str) -> bool:
    """Whether a cell is an email address, or a code with more digits than a mark has and is no date.

    >>> [looks_like_id(cell) for cell in ("007123", "ab1234", "100", "87.50", "2009-03-14")]
    [True, True, False, False, False]
    """
    is_code = re.fullmatch(r"[\w/-]+", cell) and sum(map(str.isdigit, cell)) >= 3 and len(cell) >= 4
    return is_email(cell) or bool(is_code and not _DATE.search(cell))


def looks_like_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not looks_like_id(cell)


def is_remark(cell: str) -> bool:
    """Whether what stands in place of a name is a title, a total or a note.

    >>> [is_remark(cell) for cell in ("Points Possible", "Year 10 Maths", "Peyton List", "John Smith 2")]
    [True, True, False, False]
    """
    words = plain(cell).split()
    titles = [word in _TITLE_WORDS for word in words]
    return bool(
        heading_key(cell) in _NOT_STUDENT_KEYS
        or _TITLE.search(plain(cell))
        or cell.startswith(("#", "sep="))
        or ":" in cell
        or _DATE.search(cell)
        or (all(titles) and len(titles) > 1)
        or (any(titles) and any(map(str.isdigit, cell)))
    )
