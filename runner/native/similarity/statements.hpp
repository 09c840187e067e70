// Cuts a program into statements, and leaves out those that cannot matter.
#pragma once

#include <span>
#include <vector>

#include "similarity/tokens.hpp"

namespace similarity {

// Of a compound statement, only the head: each statement in its body is one of its own.
struct Statement {
    std::span<const Token> tokens;
    int function = 0;   // changes wherever a function starts or ends
    int block_end = 0;  // the index of the first statement after its block
    bool declares = false;
    bool opens_block = false;
    bool in_function = false;
};

std::vector<Statement> statements_of(std::span<const Token> tokens);

// Dead are lone strings, and short statements that declare or set only names that nothing reads.
std::vector<Statement> without_dead(const std::vector<Statement>& statements);

}  // namespace similarity
