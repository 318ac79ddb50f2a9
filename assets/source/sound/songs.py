"""The built-in music. Each song's last chord leads back to its first."""

from instruments import bell, growl_bass, horn
from notation import Beat, Section, Song

_TITLE = Song("title", 92, drums=-4, sections=(
    Section("Dmaj7 Bm7 Gmaj7 A Dmaj7 F#m7 Gmaj7 Asus4",
            bass="0-----------2---", arpeggio="0.2.3.4.5.4.3.2.",
            beat=Beat(kick="o...............", hat="....o..."), lead=bell,
            melody="F#5:6 E5:2 A5:8 | F#5:6 E5:2 D5:4 B4:4 | D5:6 E5:2 F#5:4 B5:4 |"
                   "A5:6 F#5:2 E5:8 | F#5:6 E5:2 A5:8 | C#6:6 B5:2 A5:4 E5:4 |"
                   "F#5:6 G5:2 F#5:4 D5:4 | E5:12 -:4",
            fill="............o.oo"),
    Section("Bm G D A Em7 Gmaj7 Asus4 A",
            bass="0-----0-0-----2-", arpeggio="01234321",
            beat=Beat("x.....o.x.......", "....x...", "o.x."), crash=True,
            melody="B4:2 C#5:2 D5:4 F#5:6 E5:2 | D5:4 B4:4 G5:6 F#5:2 | F#5:4 A5:4 D6:6 C#6:2 |"
                   "C#6:4 B5:2 A5:2 E5:8 | G5:6 F#5:2 E5:4 B5:4 | B5:6 A5:2 G5:4 F#5:4 |"
                   "E5:6 D5:2 E5:4 A5:4 | E5:8 C#5:4 -:4",
            fill="....o..........."),
))

_STROLL = Beat("x.....x...x.....", "....x.......x..o", "x.o.x.oo")
_STATION = Song("station", 112, drums=-1, sections=(
    Section("Am7 Am7 Fmaj7 G", bass="0--0..3.0-.0.23.", arpeggio="0.2.4.23.4.2.3.2",
            beat=Beat(kick="x.....x...x.....", hat="x.o."), fill="............o.xo"),
    Section("Am7 Fmaj7 C G Am7 Fmaj7 Dm7 Em7",
            bass="0--0..3.0-.0.23.", arpeggio="0.2.4.23.4.2.3.2", beat=_STROLL,
            melody="E5:3 A5:3 G5:2 E5:4 D5:2 C5:2 | A4:6 C5:2 E5:6 -:2 |"
                   "G5:3 E5:3 C5:2 E5:4 G5:2 E5:2 | D5:10 -:2 B4:2 D5:2 |"
                   "E5:3 A5:3 G5:2 E5:4 G5:2 A5:2 | C6:6 A5:2 E5:6 -:2 |"
                   "F5:3 E5:3 D5:2 A5:4 F5:2 D5:2 | E5:10 -:6",
            fill="....x.....o.xoxx"),
    Section("F G Em7 Am Dm7 G C E", bass="0-.03-0-", arpeggio="01232343",
            beat=Beat("x.....x.x.....o.", "....x...", "xoxo"), crash=True,
            melody="A5:6 G5:2 A5:4 C6:4 | B5:6 A5:2 G5:4 D5:4 | G5:6 E5:2 G5:4 B5:4 |"
                   "A5:8 E5:4 C5:4 | D5:2 E5:2 F5:4 A5:6 F5:2 | G5:6 D5:2 G5:4 B5:4 |"
                   "C6:6 B5:2 G5:4 E5:4 | G#5:8 B5:4 -:4"),
    Section("Fmaj7 Em7 Dm7 E", bass="0-------------2-", arpeggio="0..2..4.",
            beat=Beat(hat="..o."), lead=bell,
            melody="A5:6 E5:6 C5:4 | G5:6 D5:6 B4:4 | F5:6 C5:6 A4:4 | B4:8 G#4:8"),
))

_CHARGE = Beat("x..x..x.x..x..o.", "....x...", "x.xo")
_BOSS = Song("boss", 150, bass=growl_bass, drums=1, sections=(
    Section("Em Em F B", bass="0-03-03-", arpeggio="3..3..2.",
            beat=Beat(kick="x..x..x.", hat="o.x."), crash=True, fill="........ooooxxxx"),
    Section("Em F Em Dm Em F Am B", bass="0-000-3-0-000-2-", arpeggio="32023202",
            beat=_CHARGE, lead=horn,
            melody="E4:3 E4:3 G4:2 B4:6 A4:2 | C5:3 A4:3 F4:2 A4:6 -:2 |"
                   "E4:3 E4:3 G4:2 B4:4 E5:4 | F5:3 E5:3 D5:2 A4:6 -:2 |"
                   "E5:3 E5:3 G5:2 B5:4 G5:4 | A5:3 F5:3 C5:2 F5:4 A5:4 |"
                   "E5:3 C5:3 A4:2 C5:4 E5:4 | D#5:8 F#5:4 B4:4",
            fill="....x...x.xox.xx"),
    Section("C D Em Em Am F F#dim B", bass="0-3-", arpeggio="01234321",
            beat=Beat("x...", "....x.......x.o.", "ooxo"), lead=horn, crash=True,
            melody="G5:12 E5:4 | A5:8 F#5:4 D5:4 | B5:12 A5:2 G5:2 | E5:8 -:2 E5:2 F#5:2 G5:2 |"
                   "A5:6 E5:6 C6:4 | A5:6 F5:6 C6:4 | C6:6 A5:6 F#5:4 | B5:8 F#5:4 D#5:4",
            fill="....x...xoxoxxxx"),
    Section("Em F Em B", bass="0-----0-0-------", arpeggio="0123",
            beat=Beat("x.....x.........", "........x.......", "o."), lead=bell,
            melody="B5:8 E5:8 | C6:8 F5:8 | B5:8 G5:8 | F#5:8 D#5:8", fill="........o.o.xoxx"),
))

_CRUISE = Beat("x...", "....x...", "ooxo")
_FLIGHT = Song("flight", 138, sections=(
    Section("Cm Cm Ab Bb", bass="0-000-00", arpeggio="02340234",
            beat=Beat(kick="x...", hat="..x."), crash=True, fill="........o.o.xoxx"),
    Section("Cm Ab Eb Bb Cm Ab Fm G", bass="0-000-00", arpeggio="02340234",
            beat=_CRUISE, lead=horn,
            melody="C5:3 G4:3 C5:2 Eb5:4 D5:2 C5:2 | Eb5:6 C5:2 Ab4:6 -:2 |"
                   "Bb4:3 Eb5:3 F5:2 G5:4 F5:2 Eb5:2 | F5:6 D5:2 Bb4:6 -:2 |"
                   "C5:3 G4:3 C5:2 Eb5:4 F5:2 G5:2 | Ab5:6 G5:2 Eb5:6 C5:2 |"
                   "F5:3 Ab5:3 G5:2 F5:4 Eb5:2 C5:2 | D5:8 B4:4 G4:4",
            fill="....x.....o.xoxx"),
    Section("Ab Bb Gm Cm Ab Bb Eb G", bass="0-3-", arpeggio="01234543",
            beat=_CRUISE, lead=horn, crash=True,
            melody="Eb5:6 Ab5:6 C6:4 | Bb5:6 F5:6 D5:4 | D5:6 G5:6 Bb5:4 | G5:8 Eb5:4 G5:4 |"
                   "Ab5:6 Bb5:2 C6:8 | D6:6 C6:2 Bb5:4 F5:4 | G5:6 Bb5:2 Eb6:8 | D6:8 B5:4 G5:4",
            fill="....x...x.xox.xx"),
    Section("Fm7 Cm Abmaj7 Eb Fm7 Cm Ab G", bass="0-----0-..0-0-2-", arpeggio="0.23.4.2",
            beat=Beat("x.........x.....", "........x.......", "o.x."), lead=bell,
            melody="Ab5:6 F5:6 C5:4 | G5:6 Eb5:10 | C6:6 G5:6 Eb5:4 | Bb5:6 G5:10 |"
                   "Ab5:6 F5:6 C6:4 | G5:6 Eb5:6 C5:4 | Eb5:6 F5:2 Ab5:8 | G5:8 D5:4 B4:4",
            fill="o...o...o.o.xoxx"),
))

SONGS = (_TITLE, _STATION, _BOSS, _FLIGHT)
