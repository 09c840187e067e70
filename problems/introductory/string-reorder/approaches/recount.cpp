// Keeps the remaining letters in a sorted string, and counts them anew for each place. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    string rest, result;
    cin >> rest;
    sort(rest.begin(), rest.end());
    for (char previous = ' '; !rest.empty(); previous = result.back()) {
        array<size_t, 26> copies{};
        size_t chosen = rest.find_first_not_of(previous);
        for (size_t i = 0; i < rest.size(); ++i) {
            if (2 * ++copies[rest[i] - 'A'] > rest.size()) chosen = i;
        }
        if (chosen == string::npos || rest[chosen] == previous) {
            result = "-1";
            break;
        }
        result += rest[chosen];
        rest.erase(chosen, 1);
    }
    cout << result << '\n';
}
