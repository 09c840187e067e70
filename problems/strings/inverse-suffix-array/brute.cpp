// Brute force: starts with n different letters, and merges each two consecutive ones if the
// suffixes, compared in full, stay in order. Whether a merge is allowed does not depend on others.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 200);
    vector<int> order(n), letters(n);
    for (int i = 0; i < n; ++i) {
        cin >> order[i];
        letters[--order[i]] = i;
    }
    for (int i = 1; i < n; ++i) {
        vector<int> merged = letters;
        for (int j = i; j < n; ++j) --merged[order[j]];
        const auto smaller = [&](int a, int b) {
            return lexicographical_compare(merged.begin() + a, merged.end(), merged.begin() + b,
                                           merged.end());
        };
        if (is_sorted(order.begin(), order.end(), smaller)) letters = merged;
    }
    string s;
    for (const int letter : letters) s += static_cast<char>('a' + letter);
    cout << (letters[order.back()] < 26 ? s : "-1") << '\n';
}
