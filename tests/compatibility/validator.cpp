#include "tests/compatibility/validator.h"

#include "shared/format/json_writer.h"

#include <QJsonDocument>

#include <fmt/format.h>
#include <valijson/adapters/qtjson_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace gantry::test {
namespace {

valijson::adapters::QtJsonAdapter adapted(const Value& value) {
    return {QJsonDocument::fromJson(QByteArray::fromStdString(toJson(value))).object()};
}

} // namespace

Validator validatorFor(const Schema& schema) {
    const auto parsed = std::make_shared<valijson::Schema>();
    valijson::SchemaParser().populateSchema(adapted(schema.keywords), *parsed);
    return [parsed](const Value& value) -> std::string {
        valijson::ValidationResults results;
        if (valijson::Validator().validate(*parsed, adapted(value), &results)) {
            return {};
        }
        const auto& first = *results.begin();
        return fmt::format("{}: {}", fmt::join(first.context, ""), first.description);
    };
}

} // namespace gantry::test
