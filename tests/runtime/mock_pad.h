#pragma once

#include <string>

namespace gantry::test {

/// A gamepad that is plugged in for as long as it lives. It is umockdev's, so only this program and
/// those that it starts can see it, and they see no real one.
class MockPad {
public:
    /// libmanette has a mapping for an Xbox 360 pad, and none for the other.
    enum class Model : unsigned char { Xbox360, Unknown };

    /// Call before anything looks for gamepads.
    static void hideRealOnes();

    explicit MockPad(Model model = Model::Xbox360);
    MockPad(const MockPad&) = delete;
    MockPad& operator=(const MockPad&) = delete;
    ~MockPad();

    /// By Linux's codes. A stick goes from -32768 to 32767, a hat from -1 to 1, a trigger to 255.
    void press(int button) const;
    void release(int button) const;
    void move(int axis, int value) const;

private:
    void send(int type, int code, int value) const;

    Model model_;
    std::string node_;
    std::string sysPath_;
};

} // namespace gantry::test
