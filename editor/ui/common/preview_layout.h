#pragma once

class QDialog;
class QDialogButtonBox;
class QLayout;
class QWidget;

namespace gantry {

/// Fills `dialog` with a preview that takes the spare room, `form` to its right, and below them
/// `buttons`, which accept and reject it.
void layOutWithPreview(QDialog& dialog, QWidget* preview, QLayout* form, QDialogButtonBox* buttons);

} // namespace gantry
