#pragma once

#include "shared/document/tileset.h"

#include <cstdint>

namespace gantry {

/// One picture of a sheet. Its clear border may have been trimmed away.
struct SheetFrame {
    PixelRect source;
    PixelPair offset{0, 0}; ///< Of its top left, within the sheet's `frameSize`.
    int milliseconds = 100;
    bool turned = false; ///< It lies in the image a quarter turn clockwise.
    Record unknown;

    /// As it is shown.
    PixelPair size() const {
        return turned ? PixelPair{source.height, source.width}
                      : PixelPair{source.width, source.height};
    }
    bool operator==(const SheetFrame&) const = default;
};

enum class ClipDirection : std::uint8_t { Forward, Reverse, PingPong, PingPongReverse };

/// In the order of ClipDirection, and as Aseprite spells them.
constexpr std::array<std::string_view, 4> clipDirectionNames{"forward", "reverse", "pingpong",
                                                             "pingpong_reverse"};

std::optional<ClipDirection> clipDirectionNamed(std::string_view name);

/// The frames from `from` to `to`, both included.
struct SheetClip {
    static constexpr int maxRepeat = 65'535;

    std::string name;
    int from = 0;
    int to = 0;
    ClipDirection direction = ClipDirection::Forward;
    int repeat = 0; ///< Passes from one end to the other before it stops. Zero is without end.
    Record unknown;

    bool operator==(const SheetClip&) const = default;
};

/// The frames and clips of an animated sprite, all in one image.
struct SpriteSheet {
    static constexpr int maxFrames = 16'384;

    std::string name;
    std::string image;
    PixelPair frameSize{16, 16}; ///< Before trimming. Its height is the Sprite's.
    /// The point of a frame that lies at the entity's position. Without one, the middle.
    std::optional<std::array<double, 2>> pivot;
    bool facesLeft = false; ///< As it was painted, so it is mirrored to face right.
    std::vector<SheetFrame> frames;
    std::vector<SheetClip> clips;
    /// The clip that each state plays. One that is left out plays the clip of its own name.
    std::map<std::string, std::string, std::less<>> states;
    Record unknown;

    /// Null if there is none.
    const SheetClip* clipNamed(std::string_view clip) const;
    const SheetClip* clipFor(std::string_view state) const;

    bool operator==(const SpriteSheet&) const = default;
};

/// Whether a Sprite's asset is a sheet, and not a plain image.
bool namesSheet(std::string_view reference);

/// The sheet of every whole frame that a grid cuts from `image`, row by row from the top left.
Result<SpriteSheet> cutSheet(std::string_view image, PixelPair imageSize, PixelPair frameSize,
                             int margin = 0, int spacing = 0);

} // namespace gantry
