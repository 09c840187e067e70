// Writes a block whenever five numbers are left, even if two or three then remain.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    int done = 0;
    for (; n - done >= 5; done += 5) {
        for (const int offset : {1, 3, 5, 2, 4}) cout << done + offset << ' ';
    }
    vector<int> rest(n - done);
    iota(rest.begin(), rest.end(), done + 1);
    const auto clash = [](int a, int b) { return abs(a - b) == 1; };
    while (adjacent_find(rest.begin(), rest.end(), clash) != rest.end()) {
        if (!next_permutation(rest.begin(), rest.end())) {
            cout << "NO SOLUTION\n";
            return 0;
        }
    }
    for (const int number : rest) cout << number << ' ';
    cout << '\n';
}
