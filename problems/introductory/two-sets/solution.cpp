// Two Sets: fill half the total, always with the largest number that fits. O(n).
#include <bits/stdc++.h>
using namespace std;

void print_set(const vector<int>& numbers) {
    cout << numbers.size() << '\n';
    for (const int number : numbers) cout << number << ' ';
    cout << '\n';
}

int main() {
    ios::sync_with_stdio(false);
    long long n;
    cin >> n;
    const long long total = n * (n + 1) / 2;
    if (total % 2 == 1) {
        cout << "NO\n";
        return 0;
    }
    long long needed = total / 2;
    vector<int> first, second;
    for (int number = n; number >= 1; --number) {
        if (number <= needed) {
            first.push_back(number);
            needed -= number;
        } else {
            second.push_back(number);
        }
    }
    cout << "YES\n";
    print_set(first);
    print_set(second);
}
