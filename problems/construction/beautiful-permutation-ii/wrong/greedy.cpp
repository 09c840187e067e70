// Always takes the smallest number that is allowed, and never takes a choice back.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    list<int> unused(n);
    iota(unused.begin(), unused.end(), 1);
    string line;
    for (int last = -1; !unused.empty();) {
        auto choice = unused.begin();
        while (choice != unused.end() && abs(*choice - last) == 1) ++choice;
        if (choice == unused.end()) {
            cout << "NO SOLUTION\n";
            return 0;
        }
        last = *choice;
        line += to_string(last) + ' ';
        unused.erase(choice);
    }
    cout << line << '\n';
}
