#pragma once

#include <QString>

#include <chrono>
#include <functional>
#include <stop_token>
#include <string_view>

class QWidget;

namespace gantry {

/// `done` rises from 0 to 1. It may be called on any thread.
using ProgressReport = std::function<void(std::string_view step, double done)>;

/// Runs `work` on another thread, behind a dialog that shows its progress and keeps the window from
/// being used. Cancel only asks it to stop, so this returns when `work` has. False if it was asked.
/// Work that ends within `patience` is simply waited for: no dialog shows, and no event is handled.
bool runWithProgress(QWidget* window, const QString& title,
                     const std::function<void(const ProgressReport&, const std::stop_token&)>& work,
                     std::chrono::milliseconds patience = {});

} // namespace gantry
