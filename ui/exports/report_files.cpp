#include "ui/exports/report_files.h"

#include "models/core/save_file.h"

namespace linkdesk::ui {

std::function<Result<>()> prepareReportFile(const features::ReportContent &content, const ReportExport &options,
                                            const QString &path)
{
    if (sheets::isTablePath(path))
        return [content, path, separator = options.csvSeparator] {
            return sheets::writeTable(content.toTable(), path, separator);
        };
    if (const bool isPdf = path.endsWith(u".pdf", Qt::CaseInsensitive);
        isPdf || path.endsWith(u".svg", Qt::CaseInsensitive))
        return
            [bytes = isPdf ? options.toPdf(content) : options.toSvg(content), path] { return saveFile(path, bytes); };
    return [slide = options.toSlide(content), path] {
        QBuffer buffer;
        slide.save(&buffer, "png");
        return saveFile(path, buffer.data());
    };
}

} // namespace linkdesk::ui
