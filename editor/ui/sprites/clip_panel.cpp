#include "editor/ui/sprites/clip_panel.h"

#include "editor/import/sprite/sprite_source.h"
#include "editor/ui/common/form_rows.h"
#include "editor/ui/common/user_text.h"
#include "editor/ui/common/widgets.h"
#include "shared/core/text.h"
#include "shared/document/sheet_states.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QSpinBox>

#include <fmt/format.h>

#include <span>

namespace gantry {
namespace {

/// With no clip, all of them.
std::span<SheetFrame> framesOf(SpriteSheet& sheet, const SheetClip* clip) {
    const std::span frames(sheet.frames);
    return clip ? frames.subspan(static_cast<std::size_t>(clip->from),
                                 static_cast<std::size_t>(clip->to - clip->from) + 1)
                : frames;
}

QComboBox* makeCombo() {
    QComboBox* box = comboBox();
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
    return box;
}

} // namespace

ClipPanel::ClipPanel(const QImage& image, SheetCanvas& canvas)
    : image_(image), canvas_(canvas), preview_(new ClipPreview(image)) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->addWidget(plainLabel("Clips", "title"), 0, 0);
    grid->addLayout(makeClipList(), 1, 0);
    grid->addLayout(makeClipForm(), 1, 1);
    grid->addWidget(preview_, 1, 2, Qt::AlignTop);
    QLabel* heading = plainLabel("Which clip each state plays", "title");
    heading->setIndent(8);
    grid->addWidget(heading, 0, 3);
    grid->addLayout(makeStates(), 1, 3);
    grid->setColumnStretch(3, 1);
    canvas.onChosen = [this](int from, int to) { chooseFrames(from, to); };
}

QLayout* ClipPanel::makeClipList() {
    list_ = new QListWidget;
    list_->setObjectName("Clips");
    list_->setAccessibleName("Clips");
    list_->setToolTip(
        "Double-click or F2 renames. Names such as idle, run and jump choose states.");
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setStyleSheet("QListView { background: palette(base); border-radius: 4px; }");
    connect(list_, &QListWidget::currentRowChanged, this, &ClipPanel::refresh);
    connect(list_, &QListWidget::itemChanged, this,
            [this](const QListWidgetItem* item) { rename(item->text().trimmed().toStdString()); });
    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const char* text, const char* help, auto run) {
        auto* button = new QPushButton(text);
        button->setObjectName(text);
        button->setToolTip(help);
        button->setProperty("role", "small");
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        buttons->addWidget(button);
        return button;
    };
    addButton("Add", "Adds a clip. Then drag over its frames in the picture.", [this] {
        addClip();
        list_->editItem(list_->currentItem());
    });
    addButton("By row", "Makes a clip of each row of frames, in place of those here.", [this] {
        sheet_.clips = clipsByRow(sheet_, image_);
        sheet_.states.clear();
        listClips(0);
    });
    remove_ = addButton("Remove", "Removes the chosen clip.", [this] { removeClip(); });
    auto* layout = new QVBoxLayout;
    layout->addWidget(list_, 1);
    layout->addLayout(buttons);
    return layout;
}

QLayout* ClipPanel::makeClipForm() {
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(8);
    form->setVerticalSpacing(4);
    from_ = addNumberRow(*form, "First frame", 0, 0, {}, "Or drag over the frames in the picture.");
    to_ = addNumberRow(*form, "Last frame", 0, 0, {}, "Or drag over the frames in the picture.");
    direction_ = makeCombo();
    direction_->addItems({"Forward", "Reverse", "Ping-pong", "Pong-ping"});
    addNamedRow(*form, "Direction", direction_, "Pong-ping is a ping-pong from the last frame.");
    repeat_ = addNumberRow(*form, "Repeat", 0, SheetClip::maxRepeat, " ×",
                           "Then it holds its last frame, but idle, run and climb always loop.");
    repeat_->setSpecialValueText("Always");
    time_ = addNumberRow(*form, "Frame time", 0, 60'000, " ms", "Of each frame of the clip.");
    time_->setSpecialValueText("Uneven");
    facesLeft_ = new QCheckBox("Painted facing left");
    facesLeft_->setObjectName("Faces left");
    form->addRow(facesLeft_);
    for (QSpinBox* box : {from_, to_, repeat_, time_}) {
        box->setKeyboardTracking(false);
    }
    connect(from_, &QSpinBox::valueChanged, this, [this](int from) {
        change([&](SheetClip& clip) { clip.to = std::max(clip.to, clip.from = from); });
    });
    connect(to_, &QSpinBox::valueChanged, this, [this](int to) {
        change([&](SheetClip& clip) { clip.from = std::min(clip.from, clip.to = to); });
    });
    connect(direction_, &QComboBox::activated, this, [this](int row) {
        change([&](SheetClip& clip) { clip.direction = static_cast<ClipDirection>(row); });
    });
    connect(repeat_, &QSpinBox::valueChanged, this,
            [this](int repeat) { change([&](SheetClip& clip) { clip.repeat = repeat; }); });
    connect(time_, &QSpinBox::valueChanged, this, [this](int milliseconds) {
        for (SheetFrame& frame : framesOf(sheet_, chosen())) {
            frame.milliseconds =
                isFilling_ || milliseconds == 0 ? frame.milliseconds : milliseconds;
        }
        refresh();
    });
    return form;
}

QLayout* ClipPanel::makeStates() {
    auto* columns = new QHBoxLayout;
    QFormLayout* form = nullptr;
    for (const std::string_view state : sheetStates) {
        if (states_.size() % (sheetStates.size() / 2) == 0) {
            form = new QFormLayout;
            form->setContentsMargins(8, 0, 0, 0);
            form->setHorizontalSpacing(8);
            form->setVerticalSpacing(3);
            columns->addLayout(form, 1);
        }
        QComboBox* box = states_[std::string(state)] = makeCombo();
        addNamedRow(*form, toQt(toWords(state)), box, "With no clip of its own, a state idles.");
        connect(box, &QComboBox::activated, this, [this, box, state] {
            sheet_.states[std::string(state)] = box->currentData().toString().toStdString();
            refresh();
        });
    }
    return columns;
}

void ClipPanel::edit(SpriteSheet sheet) {
    sheet_ = std::move(sheet);
    facesLeft_->setChecked(sheet_.facesLeft);
    listClips(0);
}

void ClipPanel::recut(const SpriteSheet& cut) {
    if (cut.frames.empty() || cut.frameSize != sheet_.frameSize) {
        sheet_.frames.clear();
    }
    // Times that were set stay with their frames while only the margin or the spacing changes.
    sheet_.frames.resize(cut.frames.size());
    for (std::size_t index = 0; index < cut.frames.size(); ++index) {
        sheet_.frames[index].source = cut.frames[index].source;
    }
    sheet_.image = cut.image;
    sheet_.frameSize = cut.frameSize;
    const int last = static_cast<int>(cut.frames.size()) - 1;
    // A size that is half typed must not cost the clips.
    for (SheetClip& clip : sheet_.clips) {
        clip.to = last < 0 ? clip.to : std::min(clip.to, last);
        clip.from = std::min(clip.from, clip.to);
    }
    refresh();
}

void ClipPanel::setPivot(std::array<double, 2> pivot) {
    sheet_.pivot = pivot;
    refresh();
}

SpriteSheet ClipPanel::sheet() const {
    SpriteSheet whole = sheet_;
    guessStates(whole);
    whole.facesLeft = facesLeft_->isChecked();
    return whole;
}

SheetClip* ClipPanel::chosen() {
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(sheet_.clips) && !sheet_.frames.empty()
               ? &sheet_.clips[static_cast<std::size_t>(row)]
               : nullptr;
}

void ClipPanel::addClip() {
    const int last = std::max(static_cast<int>(sheet_.frames.size()) - 1, 0);
    const int from = sheet_.clips.empty() ? 0 : std::min(sheet_.clips.back().to + 1, last);
    const auto* usual = std::ranges::find_if(
        sheetStates, [&](std::string_view state) { return !sheet_.clipNamed(state); });
    std::string name(usual == sheetStates.end() ? "clip" : *usual);
    for (int number = 2; sheet_.clipNamed(name); ++number) {
        name = fmt::format("clip {}", number);
    }
    sheet_.clips.push_back({name, from, from});
    listClips(static_cast<int>(sheet_.clips.size()) - 1);
}

void ClipPanel::removeClip() {
    if (const SheetClip* clip = chosen()) {
        const int row = list_->currentRow();
        std::erase_if(sheet_.states, [&](const auto& state) { return state.second == clip->name; });
        sheet_.clips.erase(sheet_.clips.begin() + row);
        listClips(std::max(row - 1, 0));
    }
}

void ClipPanel::rename(const std::string& name) {
    change([&](SheetClip& clip) {
        if (!name.empty() && !sheet_.clipNamed(name)) {
            for (auto& [state, played] : sheet_.states) {
                played = played == clip.name ? name : played;
            }
            clip.name = name;
        }
    });
}

void ClipPanel::chooseFrames(int from, int to) {
    if (isHidden()) {
        return;
    }
    if (!chosen()) {
        addClip();
    }
    change([&](SheetClip& clip) {
        clip.from = from;
        clip.to = to;
    });
}

void ClipPanel::change(const std::function<void(SheetClip&)>& edit) {
    if (SheetClip* clip = chosen(); clip && !isFilling_) {
        edit(*clip);
        refresh();
    }
}

void ClipPanel::listClips(int row) {
    {
        const QScopedValueRollback filling(isFilling_, true);
        list_->clear();
        for (const SheetClip& clip : sheet_.clips) {
            auto* item = new QListWidgetItem(toQt(clip.name), list_);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
        }
        list_->setCurrentRow(row);
    }
    refresh();
}

void ClipPanel::refresh() {
    if (isFilling_) {
        return;
    }
    const QScopedValueRollback filling(isFilling_, true);
    const SheetClip* clip = chosen();
    const SheetClip shown = clip ? *clip : SheetClip{};
    for (QWidget* control : std::array<QWidget*, 5>{from_, to_, direction_, repeat_, remove_}) {
        control->setEnabled(clip != nullptr);
    }
    if (clip) {
        list_->currentItem()->setText(toQt(clip->name));
    }
    for (const auto& [box, value] : {std::pair(from_, shown.from), std::pair(to_, shown.to)}) {
        box->setMaximum(std::max(static_cast<int>(sheet_.frames.size()) - 1, 0));
        box->setValue(value);
    }
    direction_->setCurrentIndex(static_cast<int>(shown.direction));
    repeat_->setValue(shown.repeat);
    const std::span frames = framesOf(sheet_, clip);
    const bool isEven = std::ranges::adjacent_find(frames, std::not_equal_to(),
                                                   &SheetFrame::milliseconds) == frames.end();
    time_->setValue(isEven && !frames.empty() ? frames.front().milliseconds : 0);

    const SpriteSheet whole = sheet();
    for (const auto& [state, box] : states_) {
        box->clear();
        box->addItem("—", "");
        for (const SheetClip& each : whole.clips) {
            box->addItem(toQt(each.name), toQt(each.name));
        }
        const SheetClip* played = whole.clipFor(state);
        box->setCurrentIndex(played ? static_cast<int>(played - whole.clips.data()) + 1 : 0);
    }
    const auto marked = clip ? std::optional(shown) : std::nullopt;
    canvas_.showFrames(whole.frames, marked);
    preview_->play(whole, marked);
}

} // namespace gantry
