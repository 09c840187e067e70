// Permutation Subsequence: a longest increasing subsequence of b's positions in a. O(n + m log m).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> a(n + 1), position(max(n, m) + 1), predecessor(n + 1);
    for (int i = 1; i <= n; ++i) {
        cin >> a[i];
        position[a[i]] = i;
    }
    vector<int> tails;  // the least position that ends a common subsequence of each length
    while (m--) {
        int value;
        cin >> value;
        if (value > n) continue;
        const int i = position[value];
        const auto tail = lower_bound(tails.begin(), tails.end(), i);
        if (tail != tails.begin()) predecessor[i] = *prev(tail);
        if (tail == tails.end()) {
            tails.push_back(i);
        } else {
            *tail = i;
        }
    }
    vector<int> chain = tails;
    for (size_t j = chain.size() - 1; j > 0; --j) chain[j - 1] = predecessor[chain[j]];
    cout << chain.size() << '\n';
    for (const int i : chain) cout << a[i] << ' ';
    cout << '\n';
}
