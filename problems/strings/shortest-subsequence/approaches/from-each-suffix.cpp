// Finds the best first letter for each suffix, from the shortest suffix to the longest. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    const string letters = "ACGT";
    string strand;
    cin >> strand;
    const int n = static_cast<int>(strand.size());
    vector<int> length(n + 2), jump(n + 1);  // the position n + 1 means that the match has failed
    string first(n + 1, ' ');
    vector<int> after_next(4, n + 1);
    for (int i = n; i >= 0; --i) {
        if (i < n) after_next[letters.find(strand[i])] = i + 1;
        length[i] = INT_MAX;
        for (int c = 0; c < 4; ++c) {
            if (length[after_next[c]] + 1 >= length[i]) continue;
            length[i] = length[after_next[c]] + 1;
            jump[i] = after_next[c];
            first[i] = letters[c];
        }
    }
    for (int i = 0; i <= n; i = jump[i]) cout << first[i];
    cout << '\n';
}
