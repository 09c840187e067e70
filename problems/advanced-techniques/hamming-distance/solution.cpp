// Hamming Distance: count the ones in the xor of every pair. O(n^2).
#include <bits/stdc++.h>
using namespace std;

#ifdef __x86_64__
[[gnu::target("popcnt")]]
#endif
int least_distance(const vector<int>& words) {
    int least = INT_MAX;
    for (size_t i = 1; i < words.size(); ++i) {
        for (size_t j = 0; j < i; ++j) least = min(least, __builtin_popcount(words[i] ^ words[j]));
    }
    return least;
}

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    vector<int> words(n);
    for (int& word : words) {
        string bits;
        cin >> bits;
        word = stoi(bits, nullptr, 2);
    }
    cout << least_distance(words) << '\n';
}
