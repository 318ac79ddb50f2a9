#pragma once

class QStyle;

namespace gantry {

/// Fusion, with Qt's own file dialog made to match the editor. The application takes it over.
QStyle* makeEditorStyle();

} // namespace gantry
