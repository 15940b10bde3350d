"""The words that people use for the seats at bridge, in lower case."""

SEATS = {
    word: seat
    for seat, words in {
        "N": "n north 北 北家",
        "E": "e east 东 东家 東 東家",
        "S": "s south 南 南家",
        "W": "w west 西 西家",
    }.items()
    for word in words.split()
}
