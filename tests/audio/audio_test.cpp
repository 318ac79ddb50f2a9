#include "shared/audio/audio.h"
#include "shared/audio/device.h"
#include "shared/audio/sound_file.h"
#include "shared/audio/voices.h"
#include "shared/play/session.h"
#include "tests/support/documents.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/support/test_level.h"

#include <QProcess>

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <optional>
#include <set>

namespace gantry::test {
namespace {

using Samples = std::vector<float>;

constexpr int floatWav = SF_FORMAT_WAV | SF_FORMAT_FLOAT;
constexpr int ogg = SF_FORMAT_OGG | SF_FORMAT_VORBIS;
/// OpenAL Soft's pan law gives each speaker this much of a sound in the centre: -4.5 dB.
constexpr float centred = 0.5957F;

std::size_t framesIn(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * loopbackRate));
}

/// A constant, so that any sample of the output is the product of the gains.
Samples steady(float level, double seconds) {
    Samples samples(framesIn(seconds), level);
    return samples;
}

Samples tone(double hertz, double level, double seconds) {
    Samples samples(framesIn(seconds));
    for (double frame = 0; float& sample : samples) {
        const double time = frame++ / loopbackRate;
        sample = static_cast<float>(level * std::sin(2 * std::numbers::pi * hertz * time));
    }
    return samples;
}

void writeSound(const Path& path, const Samples& samples,
                SF_INFO info = {.samplerate = loopbackRate, .channels = 1, .format = floatWav}) {
    SNDFILE* file = sf_open(path.c_str(), SFM_WRITE, &info);
    if (file == nullptr) {
        throw std::runtime_error(sf_strerror(nullptr));
    }
    sf_write_float(file, samples.data(), std::ssize(samples));
    sf_close(file);
}

struct Heard {
    Samples left;
    Samples right;
};

/// Renders as a game would, with an update for each 10 ms.
Heard listen(Audio& audio, double seconds) {
    Heard heard;
    Samples pairs(2 * framesIn(0.01));
    while (heard.left.size() < framesIn(seconds)) {
        audio.render(pairs);
        audio.update();
        for (std::size_t index = 0; index < pairs.size(); index += 2) {
            heard.left.push_back(pairs[index]);
            heard.right.push_back(pairs[index + 1]);
        }
    }
    return heard;
}

/// The left side, once `seconds` have passed.
float levelAfter(Audio& audio, double seconds) {
    return listen(audio, seconds).left.back();
}

/// The greatest difference between `heard` and `loop` played over and over.
float errorAgainst(const Samples& heard, const Samples& loop) {
    float error = 0;
    for (std::size_t index = 0; index < heard.size(); ++index) {
        error = std::max(error, std::abs(heard[index] - loop[index % loop.size()]));
    }
    return error;
}

#define COMPARE_NEAR(actual, expected, tolerance)                                                  \
    do {                                                                                           \
        const double value = (actual);                                                             \
        QVERIFY2(std::abs(value - (expected)) <= (tolerance), qPrintable(QString::number(value))); \
    } while (false)

/// A player on a floor, whose jump is the sound `jump.wav`.
Session jumper() {
    TestLevel level({"..P..", "#####"});
    level.with("P", "{\"Cues\": {\"cues\": [{\"event\": \"jump\", \"sound\": \"jump.wav\"}]}}");
    Session session(compileWithBuiltins(level.document()).level);
    session.playUntil(30, {});
    session.step({Button::Jump});
    return session;
}

Happening happeningAt(Fixed x, Fixed y, const char* sound, EventKind kind = EventKind::Impact) {
    return {.event = {.kind = kind, .position = {x, y}}, .sound = sound};
}

/// Voices on a device of their own, with as many constant sounds as are asked for.
struct Mixer {
    AudioDevice device{Output::Loopback};
    std::map<int, Sound> sounds;
    Voices voices;

    void play(int name, float level, SoundPlacement placement = {}) {
        const auto [sound, isNew] = sounds.try_emplace(name);
        if (isNew) {
            sound->second.buffer.fill(steady(level, 1), 1, loopbackRate);
            sound->second.seconds = 1;
        }
        voices.play(sound->second, placement, 1, device.seconds());
    }
    /// Left and right, 10 ms later.
    glm::vec2 levels() {
        Samples pairs(2 * framesIn(0.01));
        device.render(pairs);
        return {pairs[pairs.size() - 2], pairs.back()};
    }
};

class AudioTest : public QObject {
    Q_OBJECT

    const Scratch project_;
    const AssetPaths paths_ = sourcePaths(project_.path());

private Q_SLOTS:
    void initTestCase() {
        // OpenAL reads these once. They leave it only ALSA, and leave ALSA no card.
        qputenv("ALSOFT_DRIVERS", "alsa");
        qputenv("ALSA_CONFIG_PATH", project_.write("alsa.conf", "").c_str());
        qputenv("ALSOFT_CONF", project_.write("alsoft.conf", "stereo-encoding = panpot\n").c_str());
        writeSound(project_ / "jump.wav", steady(0.5, 0.2));
        writeSound(project_ / "up.wav", steady(0.5, 0.3));
        writeSound(project_ / "down.wav", steady(-0.25, 0.3));
    }

    void anEffectPlaysOnceInTheCentreAtItsVolume() {
        Audio audio(paths_, Output::Loopback);
        audio.setVolumes(0.4F, 0);
        audio.playSound("jump.wav");
        const Heard heard = listen(audio, 0.3);
        COMPARE_NEAR(heard.left[framesIn(0.19)], 0.5 * 0.4 * centred, 0.002);
        COMPARE_NEAR(heard.right[framesIn(0.19)], 0.5 * 0.4 * centred, 0.002);
        COMPARE_NEAR(heard.left.back(), 0, 1e-6);
    }

    void aVolumeOutsideItsRangeIsBroughtIntoIt() {
        Audio audio(paths_, Output::Loopback);
        audio.setVolumes(std::numeric_limits<float>::quiet_NaN(), 50);
        audio.playSound("jump.wav");
        audio.playMusic("up.wav");
        COMPARE_NEAR(levelAfter(audio, 0.1), 0.5, 1e-4);
    }

    void aSoundIsPlacedByThePicture() {
        const Area picture{{100, 0}, {120, 10}};
        const std::vector happenings{happeningAt(110_fx, 5_fx, "middle"),
                                     happeningAt(105_fx, 9_fx, "left"),
                                     happeningAt(123_fx, 14_fx, "beyond"),
                                     happeningAt(131_fx, 5_fx, "too far"),
                                     happeningAt(110_fx, 5_fx, ""),
                                     happeningAt(0_fx, -90_fx, "fell", EventKind::LoseLife),
                                     happeningAt(128_fx, 5_fx, "thrice"),
                                     happeningAt(98_fx, 5_fx, "thrice"),
                                     happeningAt(126_fx, 5_fx, "thrice")};
        QStringList placed;
        for (const auto& [name, placement] : placeSounds(happenings, picture)) {
            placed << QString("%1 %2 %3")
                          .arg(QString::fromUtf8(name))
                          .arg(placement.gain, 0, 'f', 2)
                          .arg(placement.pan, 0, 'f', 2);
        }
        QCOMPARE(placed, (QStringList{"beyond 0.50 0.60", "fell 1.00 0.00", "left 1.00 -0.30",
                                      "middle 1.00 0.00", "thrice 0.80 -0.60"}));
    }

    void panningMovesASoundBetweenTheSpeakers() {
        Mixer mixer;
        const auto levelsAt = [&](float pan) {
            mixer.voices.stop();
            mixer.play(0, 0.5, {.gain = 0.5, .pan = pan});
            return mixer.levels();
        };
        COMPARE_NEAR(levelsAt(-1).x, 0.25, 0.002);
        COMPARE_NEAR(levelsAt(-1).y, 0, 0.002);
        const glm::vec2 right = levelsAt(0.6F);
        QVERIFY(right.y > 2 * right.x && right.x > 0);
        COMPARE_NEAR(levelsAt(-0.6F).x, right.y, 1e-4);
    }

    void oneSoundTakesOnlyAFewVoices() {
        Mixer mixer;
        for (int shot = 0; shot < 30; ++shot) {
            mixer.play(0, 0.1F);
        }
        COMPARE_NEAR(mixer.levels().x, 4 * 0.1 * centred, 0.002);
    }

    void withEveryVoiceBusyTheFaintestGivesWay() {
        Mixer mixer;
        for (int name = 0; name < 23; ++name) {
            mixer.play(name, 0.01F);
        }
        mixer.play(23, 0.2F, {.gain = 0.5});
        mixer.play(24, 1, {.gain = 0.1F});
        COMPARE_NEAR(mixer.levels().x, (0.23 + 0.1) * centred, 0.002);
        mixer.play(25, 0.3F);
        COMPARE_NEAR(mixer.levels().x, (0.23 + 0.3) * centred, 0.002);
    }

    void aSessionIsHeardAndItsRepeatsVaryInPitch() {
        const Session session = jumper();
        Audio audio(paths_, Output::Loopback);
        const auto length = [&] {
            audio.hear(session);
            const Samples left = listen(audio, 0.3).left;
            return std::ranges::count_if(left, [](float sample) { return sample > 0.1; });
        };
        const auto truePitch = length();
        COMPARE_NEAR(static_cast<double>(truePitch), 8820, 10);
        std::set<double> lengths;
        for (int repeat = 0; repeat < 5; ++repeat) {
            lengths.insert(static_cast<double>(length()));
        }
        QVERIFY(lengths.size() > 2);
        // A semitone is 6%.
        QVERIFY(*lengths.begin() > 8820 * 0.94 && *lengths.rbegin() < 8820 * 1.06);
        listen(audio, 1);
        QCOMPARE(length(), truePitch);
    }

    void aPauseStopsEffectsAndLowersMusicButMenusStillSound() {
        Audio audio(paths_, Output::Loopback);
        audio.playMusic("up.wav");
        audio.playSound("down.wav");
        audio.setPaused(true);
        audio.hear(jumper());
        // The music is a tenth of a second into falling by 4 a second, give or take an update.
        COMPARE_NEAR(levelAfter(audio, 0.1), 0.5 * 0.6, 0.025);
        COMPARE_NEAR(levelAfter(audio, 0.3), 0.5 * 0.3, 1e-4);
        audio.playSound("jump.wav");
        COMPARE_NEAR(levelAfter(audio, 0.1), 0.5 * 0.3 + 0.5 * centred, 0.002);
        audio.setPaused(false);
        COMPARE_NEAR(levelAfter(audio, 0.3), 0.5, 1e-4);
    }

    void musicLoopsWithoutASeam_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("format");
        QTest::addColumn<float>("tolerance");
        QTest::newRow("WAV") << "loop.wav" << floatWav << 1e-4F;
        QTest::newRow("FLAC") << "loop.flac" << (SF_FORMAT_FLAC | SF_FORMAT_PCM_16) << 1e-4F;
        // One sample too many or too few at each seam would be off by 0.03 more each time.
        QTest::newRow("Ogg") << "loop.ogg" << ogg << 0.06F;
        QTest::newRow("MP3") << "loop.mp3" << (SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III) << 0.06F;
    }
    void musicLoopsWithoutASeam() {
        QFETCH(const QString, name);
        QFETCH(const int, format);
        QFETCH(const float, tolerance);
        const Samples left = tone(400, 0.5, 0.37);
        const Samples right = tone(700, 0.25, 0.37);
        Samples pairs;
        for (std::size_t frame = 0; frame < left.size(); ++frame) {
            pairs.insert(pairs.end(), {left[frame], right[frame]});
        }
        writeSound(project_ / name.toStdString(), pairs,
                   {.samplerate = loopbackRate, .channels = 2, .format = format});
        Audio audio(paths_, Output::Loopback);
        audio.playMusic(name.toStdString());
        const Heard heard = listen(audio, 5);
        COMPARE_NEAR(errorAgainst(heard.left, left), 0, tolerance);
        COMPARE_NEAR(errorAgainst(heard.right, right), 0, tolerance);
    }

    void theSameMusicCarriesOnAndOtherMusicFadesIn() {
        const Samples slow = tone(1, 0.5, 1);
        writeSound(project_ / "slow.wav", slow);
        Audio audio(paths_, Output::Loopback);
        audio.playMusic("slow.wav");
        listen(audio, 0.5);
        audio.playMusic("slow.wav");
        COMPARE_NEAR(levelAfter(audio, 0.25), -0.5, 1e-3);

        audio.playMusic("up.wav");
        COMPARE_NEAR(levelAfter(audio, 1), 0.5, 1e-4);
        audio.playMusic("down.wav");
        COMPARE_NEAR(levelAfter(audio, 0.4), (0.5 - 0.25) / 2, 0.015);
        COMPARE_NEAR(levelAfter(audio, 0.5), -0.25, 1e-4);
        audio.playMusic("");
        COMPARE_NEAR(levelAfter(audio, 0.4), -0.25 / 2, 0.005);
        COMPARE_NEAR(levelAfter(audio, 0.5), 0, 1e-6);
    }

    void musicThatRanDryGoesOn() {
        Audio audio(paths_, Output::Loopback);
        audio.playMusic("up.wav");
        Samples stall(2 * framesIn(3));
        audio.render(stall);
        COMPARE_NEAR(stall.back(), 0, 1e-6);
        COMPARE_NEAR(levelAfter(audio, 3), 0.5, 1e-4);
    }

    void aLoudOggIsClippedAndDoesNotWrapRound() {
        Samples loud = tone(100, 1.4, 0.5);
        writeSound(project_ / "loud.ogg", loud,
                   {.samplerate = loopbackRate, .channels = 1, .format = ogg});
        for (float& sample : loud) {
            sample = std::clamp(sample, -1.0F, 1.0F);
        }
        Audio audio(paths_, Output::Loopback);
        audio.playMusic("loud.ogg");
        COMPARE_NEAR(errorAgainst(listen(audio, 0.4).left, loud), 0, 0.15);
    }

    void anEffectOfAnyRateAndLayoutKeepsItsLength() {
        const float notANumber = std::numeric_limits<float>::quiet_NaN();
        Samples frames;
        for (int frame = 0; frame < 800; ++frame) {
            frames.insert(frames.end(), {0.1F, frame == 0 ? notANumber : 0.3F, 0.2F});
        }
        writeSound(project_ / "odd.wav", frames,
                   {.samplerate = 8000, .channels = 3, .format = floatWav});
        Audio audio(paths_, Output::Loopback);
        audio.playSound("odd.wav");
        const Samples left = listen(audio, 0.12).left;
        QVERIFY(std::ranges::all_of(left, [](float sample) { return std::isfinite(sample); }));
        COMPARE_NEAR(left[framesIn(0.095)], 0.3 * centred, 0.002);
        COMPARE_NEAR(left.back(), 0, 1e-6);
    }

    void aBadFileIsReportedOnceAndIsSilent_data() {
        project_.write("text.wav", "This is not a sound.");
        project_.write(
            "cut.ogg",
            must(readFile(must(paths_.find("builtin:title", AssetKind::Music)))).substr(0, 2000));
        writeSound(project_ / "empty.wav", {});
        writeSound(project_ / "tick.wav", Samples(3, 0.5));
        writeSound(project_ / "long.wav", Samples(std::size_t{8000} * 31, 0.5),
                   {.samplerate = 8000, .channels = 1, .format = floatWav});
        writeSound(project_ / "fast.wav", Samples(9, 0.5),
                   {.samplerate = 600'000, .channels = 1, .format = floatWav});
        writeSound(project_ / "wide.wav", Samples(90, 0.5),
                   {.samplerate = 8000, .channels = 9, .format = floatWav});
        QTest::addColumn<bool>("isMusic");
        QTest::addColumn<QString>("cause");
        QTest::newRow("lost.wav") << false << "is missing";
        QTest::newRow("lost.ogg") << true << "is missing";
        QTest::newRow("../out.wav") << false << "is outside the project";
        QTest::newRow("text.wav") << false << "is damaged";
        QTest::newRow("cut.ogg") << true << "is damaged";
        QTest::newRow("empty.wav") << false << "has no samples";
        QTest::newRow("tick.wav") << true << "lasts less than 0.1 seconds";
        QTest::newRow("long.wav") << false << "lasts more than 30 seconds";
        QTest::newRow("fast.wav") << true << "has 600000 samples a second";
        QTest::newRow("wide.wav") << false << "has 9 channels";
    }
    void aBadFileIsReportedOnceAndIsSilent() {
        QFETCH(const bool, isMusic);
        QFETCH(const QString, cause);
        const std::string name = QTest::currentDataTag();
        Audio audio(paths_, Output::Loopback);
        for (int attempt = 0; attempt < 2; ++attempt) {
            isMusic ? audio.playMusic(name) : audio.playSound(name);
            QCOMPARE(errorAgainst(listen(audio, 0.02).left, {0}), 0);
        }
        const Problems problems = audio.takeProblems();
        QCOMPARE(problems.size(), 1U);
        QVERIFY2(
            QString::fromStdString(problems[0].message).contains(name.c_str() + ("\" " + cause)),
            problems[0].message.c_str());
        QVERIFY(audio.takeProblems().empty());
        QVERIFY(!checkSound(paths_, name, isMusic ? AssetKind::Music : AssetKind::Sound));
    }

    void twoGamesDoNotHearEachOther() {
        Audio first(paths_, Output::Loopback);
        std::optional<Audio> second(std::in_place, paths_, Output::Loopback);
        first.playMusic("up.wav");
        second->playMusic("down.wav");
        COMPARE_NEAR(levelAfter(*second, 0.1), -0.25, 1e-4);
        COMPARE_NEAR(levelAfter(first, 0.1), 0.5, 1e-4);
        second.reset();
        COMPARE_NEAR(levelAfter(first, 2.5), 0.5, 1e-4);
    }

    void withNoSoundCardItCarriesOn() {
        Audio audio(paths_);
        audio.playMusic("up.wav");
        audio.playMusic("down.wav");
        audio.hear(jumper());
        audio.playSound("lost.wav");
        audio.update();
        QCOMPARE(audio.takeProblems().size(), 1U);
    }

    /// In a process of its own, since the libraries complain only the first time.
    void withNoSoundCardItPrintsNothing() {
        QProcess test;
        test.start(QString::fromStdString(programFolder() / "test_audio"),
                   {"AudioTest", "withNoSoundCardItCarriesOn"});
        QVERIFY(test.waitForFinished(120'000));
        QVERIFY(test.readAllStandardOutput().contains("PASS   : "));
        QCOMPARE(test.exitCode(), 0);
        QCOMPARE(test.readAllStandardError(), "");
    }

    void everyEventHasABuiltInSoundWithoutAClick() {
        std::vector<std::string> names{std::string(menuMoveSound), std::string(menuSelectSound)};
        for (std::size_t kind = 0; kind < eventNames.size(); ++kind) {
            names.push_back(usualSound(static_cast<EventKind>(kind)));
        }
        for (const std::string& name : names) {
            const Samples samples = must(readEffect(paths_, name)).samples;
            const float peak = errorAgainst(samples, {0});
            QVERIFY2(peak > 0.05 && peak < 0.9, name.c_str());
            QVERIFY2(std::abs(samples.front()) + std::abs(samples.back()) < 1e-3, name.c_str());
        }
    }

    void theBuiltInMusicPlays() {
        for (const char* name : {"title", "station", "boss", "flight"}) {
            Audio audio(paths_, Output::Loopback);
            audio.playMusic(std::string(builtinPrefix) + name);
            QVERIFY2(errorAgainst(listen(audio, 0.5).left, {0}) > 0.05, name);
        }
    }
};

const Registered<AudioTest> registered;

} // namespace
} // namespace gantry::test

#include "audio_test.moc"
