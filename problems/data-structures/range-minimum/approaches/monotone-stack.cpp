// Offline: sweeps the right end and searches the stack of suffix minima. O(N + Q log N).
#include <algorithm>
#include <vector>

#include "fast_io.hpp"

int main() {
    rt::FastReader in;
    int n, queries;
    in >> n >> queries;
    const std::vector<int> values = in.read_vector(n);
    std::vector<int> begin(queries);
    // The queries with one right end form a linked list.
    std::vector<int> first(n + 1, -1);
    std::vector<int> next(queries);
    for (int query = 0, end; query < queries; ++query) {
        in >> begin[query] >> end;
        next[query] = first[end];
        first[end] = query;
    }

    std::vector<int> answers(queries);
    std::vector<int> stack;
    for (int index = 0; index < n; ++index) {
        while (!stack.empty() && values[stack.back()] >= values[index]) stack.pop_back();
        stack.push_back(index);
        for (int query = first[index + 1]; query != -1; query = next[query]) {
            answers[query] = values[*std::lower_bound(stack.begin(), stack.end(), begin[query])];
        }
    }
    rt::FastWriter out;
    for (const int answer : answers) out.line(answer);
}
