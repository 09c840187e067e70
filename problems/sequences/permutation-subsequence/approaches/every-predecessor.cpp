// Finds the increasing subsequence by trying every earlier element as predecessor. O(n + m^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> a(n + 1), position(n + 1), places;
    for (int i = 1; i <= n; ++i) {
        cin >> a[i];
        position[a[i]] = i;
    }
    while (m--) {
        int value;
        cin >> value;
        if (value <= n) places.push_back(position[value]);
    }
    const int count = places.size();
    vector<int> length(count, 1), predecessor(count, -1), chain;
    for (int i = 0; i < count; ++i) {
        for (int j = 0; j < i; ++j) {
            if (places[j] > places[i] || length[j] < length[i]) continue;
            length[i] = length[j] + 1;
            predecessor[i] = j;
        }
    }
    const int last = max_element(length.begin(), length.end()) - length.begin();
    for (int i = last; i != -1; i = predecessor[i]) chain.push_back(a[places[i]]);
    reverse(chain.begin(), chain.end());
    cout << chain.size() << '\n';
    for (const int value : chain) cout << value << ' ';
    cout << '\n';
}
