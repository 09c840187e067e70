// From n downwards, the outer two of every four numbers balance the inner two. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    if (n % 4 == 1 || n % 4 == 2) {
        cout << "NO\n";
        return 0;
    }
    vector<int> sets[2];
    for (int number = 1; number <= n; ++number) {
        const int place = (n - number) % 4;
        sets[place == 1 || place == 2].push_back(number);
    }
    cout << "YES\n";
    for (const auto& numbers : sets) {
        cout << numbers.size() << '\n';
        for (const int number : numbers) cout << number << ' ';
        cout << '\n';
    }
}
