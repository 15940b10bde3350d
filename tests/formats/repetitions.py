"""The start of a file of deals and then one scrap over and over, which patterns may dwell on."""

OPENINGS = ["% PBN\n", "md|", "lin=md%7C", '{"deals":[', "Deal,Seat:1\n"]
SCRAPS = [*'{[]"\\ \r\n,|%a', '[a"', "[a ", "{[", "\n ", "N:", '{"number"x', "http://", "A."]


def repeated(opening, scrap, length):
    return opening + scrap * (length // len(scrap))
