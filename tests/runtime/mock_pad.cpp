#include "tests/runtime/mock_pad.h"

#include <fmt/format.h>
#include <linux/input.h>
#include <umockdev.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <vector>

namespace gantry::test {
namespace {

using Bytes = std::vector<guint8>;

UMockdevTestbed* testbed() {
    static const std::unique_ptr<UMockdevTestbed, void (*)(gpointer)> bed(umockdev_testbed_new(),
                                                                          g_object_unref);
    return bed.get();
}

template <class T>
Bytes bytesOf(const T& value) {
    Bytes bytes(sizeof value);
    std::memcpy(bytes.data(), &value, sizeof value);
    return bytes;
}

Bytes bitsOf(std::initializer_list<int> codes) {
    Bytes bytes(KEY_CNT / 8);
    for (const int code : codes) {
        bytes[code / 8] |= static_cast<guint8>(1U << (code % 8));
    }
    return bytes;
}

/// What the kernel's driver would say to the request with this number. Zeros follow it.
Bytes answerTo(unsigned number, MockPad::Model model) {
    switch (number) {
    case _IOC_NR(EVIOCGVERSION):
        return bytesOf(EV_VERSION);
    case _IOC_NR(EVIOCGID):
        return bytesOf(model == MockPad::Model::Xbox360 ? input_id{BUS_USB, 0x045e, 0x028e, 0x0114}
                                                        : input_id{BUS_USB, 1, 2, 3});
    case _IOC_NR(EVIOCGNAME(0)):
        return bytesOf("Mock pad");
    case _IOC_NR(EVIOCGBIT(0, 0)):
        return bitsOf({EV_SYN, EV_KEY, EV_ABS});
    case _IOC_NR(EVIOCGBIT(EV_KEY, 0)):
        return bitsOf({BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE,
                       BTN_THUMBL, BTN_THUMBR});
    case _IOC_NR(EVIOCGBIT(EV_ABS, 0)):
        return bitsOf({ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y});
    case _IOC_NR(EVIOCGABS(ABS_X)):
    case _IOC_NR(EVIOCGABS(ABS_Y)):
    case _IOC_NR(EVIOCGABS(ABS_RX)):
    case _IOC_NR(EVIOCGABS(ABS_RY)):
        return bytesOf(input_absinfo{.minimum = -32768, .maximum = 32767});
    case _IOC_NR(EVIOCGABS(ABS_Z)):
    case _IOC_NR(EVIOCGABS(ABS_RZ)):
        return bytesOf(input_absinfo{.maximum = 255});
    case _IOC_NR(EVIOCGABS(ABS_HAT0X)):
    case _IOC_NR(EVIOCGABS(ABS_HAT0Y)):
        return bytesOf(input_absinfo{.minimum = -1, .maximum = 1});
    default:
        return {};
    }
}

gboolean answer(UMockdevIoctlBase* /*handler*/, UMockdevIoctlClient* client,
                const MockPad::Model* model) {
    const gulong request = umockdev_ioctl_client_get_request(client);
    const int size = _IOC_DIR(request) == _IOC_READ ? static_cast<int>(_IOC_SIZE(request)) : 0;
    if (size > 0) {
        Bytes bytes = answerTo(_IOC_NR(request), *model);
        bytes.resize(size);
        UMockdevIoctlData* buffer =
            umockdev_ioctl_data_resolve(umockdev_ioctl_client_get_arg(client), 0, size, nullptr);
        umockdev_ioctl_data_update(buffer, 0, bytes.data(), size);
        umockdev_ioctl_data_unref(buffer);
    }
    umockdev_ioctl_client_complete(client, 0, 0);
    return TRUE;
}

} // namespace

void MockPad::hideRealOnes() {
    testbed();
    if (!umockdev_in_mock_environment()) {
        throw std::runtime_error("Run this with umockdev-wrapper, as ctest does.");
    }
}

MockPad::MockPad(Model model) : model_(model) {
    static int made = 0;
    const int number = made++;
    node_ = fmt::format("/dev/input/event{}", number);
    sysPath_ = fmt::format("/sys/devices/pad/event{}", number);
    // Without ID_INPUT_JOYSTICK until it can answer, since adding it announces it.
    const std::string description =
        fmt::format("P: /devices/pad/event{0}\nN: input/event{0}\nE: SUBSYSTEM=input\n"
                    "E: DEVNAME={1}\nA: dev=13:{2}\n",
                    number, node_, 64 + number);
    UMockdevIoctlBase* handler = umockdev_ioctl_base_new();
    g_signal_connect(handler, "handle-ioctl", G_CALLBACK(answer), &model_);
    const bool isMade = umockdev_testbed_add_from_string(testbed(), description.c_str(), nullptr) &&
                        umockdev_testbed_attach_ioctl(testbed(), node_.c_str(), handler, nullptr);
    g_object_unref(handler);
    if (!isMade) {
        throw std::runtime_error("umockdev cannot make " + node_);
    }
    umockdev_testbed_set_property(testbed(), sysPath_.c_str(), "ID_INPUT_JOYSTICK", "1");
    umockdev_testbed_uevent(testbed(), sysPath_.c_str(), "add");
}

MockPad::~MockPad() {
    umockdev_testbed_uevent(testbed(), sysPath_.c_str(), "remove");
    umockdev_testbed_detach_ioctl(testbed(), node_.c_str(), nullptr);
    umockdev_testbed_remove_device(testbed(), sysPath_.c_str());
}

void MockPad::press(int button) const {
    send(EV_KEY, button, 1);
}

void MockPad::release(int button) const {
    send(EV_KEY, button, 0);
}

void MockPad::move(int axis, int value) const {
    send(EV_ABS, axis, value);
}

void MockPad::send(int type, int code, int value) const {
    const std::array events{input_event{.type = static_cast<__u16>(type),
                                        .code = static_cast<__u16>(code),
                                        .value = value},
                            input_event{.type = EV_SYN, .code = SYN_REPORT}};
    const int device = umockdev_testbed_get_dev_fd(testbed(), node_.c_str());
    if (::write(device, events.data(), sizeof events) != sizeof events) {
        throw std::runtime_error("Cannot write to " + node_);
    }
}

} // namespace gantry::test
