// Lets both players take the larger end.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> x(n);
    for (auto& card : x) cin >> card;
    long long score = 0;
    for (int turn = 0, left = 0, right = n - 1; turn < n; ++turn) {
        const long long card = x[left] > x[right] ? x[left++] : x[right--];
        if (turn % 2 == 0) score += card;
    }
    cout << score << '\n';
}
