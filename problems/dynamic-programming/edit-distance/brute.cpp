// Brute force: tries every sequence of 0, 1, 2, ... edits that writes only letters of the target.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string from, to;
    cin >> from >> to;
    const size_t longest = max(from.size(), to.size());
    toolkit::give_up_if(longest > 5);
    const set<char> letters(to.begin(), to.end());
    unordered_set<string> seen{from};
    vector<string> level{from};
    int edits = 0;
    for (; !seen.contains(to); ++edits) {
        vector<string> next;
        const auto visit = [&](const string& word) {
            if (word.size() <= longest && seen.insert(word).second) next.push_back(word);
        };
        for (const string& word : level) {
            for (size_t i = 0; i <= word.size(); ++i) {
                visit(string(word).erase(i, 1));
                for (const char letter : letters) {
                    visit(string(word).insert(i, 1, letter));
                    visit(string(word).replace(i, 1, 1, letter));
                }
            }
        }
        level.swap(next);
    }
    cout << edits << '\n';
}
