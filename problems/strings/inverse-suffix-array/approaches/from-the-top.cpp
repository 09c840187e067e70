// Gives z to as many of the largest suffixes as it can, then y, and so on. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> order(n), rank(n + 1);  // the empty suffix, at n, has rank 0
    for (int i = 0; i < n; ++i) {
        cin >> order[i];
        rank[--order[i]] = i + 1;
    }
    string s(n, ' ');
    int left = n;
    for (char letter = 'z'; letter >= 'a'; --letter) {
        for (int above = n + 1; left > 0 && rank[order[left - 1] + 1] < above;) {
            const int start = order[--left];
            s[start] = letter;
            above = rank[start + 1];
        }
    }
    cout << (left == 0 ? s : "-1") << '\n';
}
