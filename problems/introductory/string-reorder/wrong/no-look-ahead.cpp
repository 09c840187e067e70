// Always writes the smallest letter allowed, and gives up when it is stuck.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string text;
    cin >> text;
    multiset<char> rest(text.begin(), text.end());
    char previous = ' ';
    for (char& letter : text) {
        const auto chosen = *rest.begin() == previous ? rest.upper_bound(previous) : rest.begin();
        if (chosen == rest.end()) {
            cout << "-1\n";
            return 0;
        }
        previous = letter = *chosen;
        rest.erase(chosen);
    }
    cout << text << '\n';
}
