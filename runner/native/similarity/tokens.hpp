// A program as the tokeniser hands it over (roundtable/grading/similarity/tokens.py).
#pragma once

#include <cstdint>
#include <vector>

namespace similarity {

enum class Role : std::uint32_t {
    kWord,  // a keyword, an operator or a number
    kName,
    kCallee,
    kType,
    kString,
    kAssignment,  // =, += or ++
    kAccess,      // ., -> or ::
    kSelf,
    // The rest mark the structure, and have no text.
    kStatement,  // one starts or ends here
    kDeclaration,
    kOpen,
    kClose,
    kFunction,  // one starts or ends here
};

struct Token {
    std::uint32_t code;  // a hash of its text, above four bits for its role
    std::uint32_t offset;

    Role role() const { return static_cast<Role>(code & 15); }
    std::uint32_t symbol() const { return code >> 4; }
    bool is_name() const { return role() >= Role::kName && role() <= Role::kType; }
    bool is_mark() const { return role() >= Role::kStatement; }
};

struct Program {
    std::uint32_t language = 0;
    std::uint32_t team = 0;  // 0 for none
    std::vector<Token> tokens;
};

}  // namespace similarity
