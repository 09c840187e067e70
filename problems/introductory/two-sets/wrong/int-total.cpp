// Calculates the total in 32 bits.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    const int total = n * (n + 1) / 2;
    if (total % 2 != 0) {
        cout << "NO\n";
        return 0;
    }
    int needed = total / 2;
    vector<int> sets[2];
    for (int number = n; number >= 1; --number) {
        sets[number > needed].push_back(number);
        if (number <= needed) needed -= number;
    }
    cout << "YES\n";
    for (const auto& numbers : sets) {
        cout << numbers.size() << '\n';
        for (const int number : numbers) cout << number << ' ';
        cout << '\n';
    }
}
