// Takes the smallest unused number that fits, and gives up when none does.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n), b(n), c;
    for (int& value : a) cin >> value;
    for (int& value : b) cin >> value;
    set<int> unused(a.begin(), a.end());
    for (int i = 0; i < n; ++i) {
        auto choice = unused.begin();
        while (choice != unused.end() && (*choice == a[i] || *choice == b[i])) ++choice;
        if (choice == unused.end()) {
            cout << "IMPOSSIBLE\n";
            return 0;
        }
        c.push_back(*choice);
        unused.erase(choice);
    }
    for (const int value : c) cout << value << ' ';
    cout << '\n';
}
