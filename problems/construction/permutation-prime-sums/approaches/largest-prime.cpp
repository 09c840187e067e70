// Sieves, and each time takes the largest prime up to twice the top number: many short blocks.
// O(n log n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<bool> composite(2 * n + 1);
    for (int factor = 2; factor <= n; ++factor) {
        for (int multiple = 2 * factor; multiple <= 2 * n; multiple += factor)
            composite[multiple] = true;
    }
    for (int number = n; number >= 1; --number) cout << number << ' ';
    cout << '\n';
    for (int number = n; number >= 1;) {
        const int top = number;
        int prime = 2 * top;
        while (composite[prime]) --prime;
        for (; prime - number <= top; --number) cout << prime - number << ' ';
    }
    cout << '\n';
}
