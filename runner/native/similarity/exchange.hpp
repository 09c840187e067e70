// The matcher's request and reply. The other end is roundtable/grading/similarity/matcher.py.
//
// The request is 32-bit words: how many pairs to list (0 for all) and how many of them to detail;
// then for each program whether it is starter code, its language, its team, the number of its
// tokens, and the code and offset of each.
//
// The reply's first line lists the programs without code of their own. Then each pair has a line:
// FIRST SECOND SCORE and, for each matched statement, PASSAGE FROM TO FROM TO.
#pragma once

#include <cstdio>

namespace similarity {

void answer_request(std::FILE* request, std::FILE* reply);

}  // namespace similarity
