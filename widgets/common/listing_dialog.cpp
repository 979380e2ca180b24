#include "widgets/common/listing_dialog.h"

#include <QAbstractTableModel>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QTabBar>
#include <QTabWidget>
#include <QTreeView>
#include <QVBoxLayout>

namespace warpscope {
namespace {

// A model, because a listing may have a million rows.
class ListingModel : public QAbstractTableModel {
public:
    ListingModel(Listing listing, QObject* parent)
        : QAbstractTableModel(parent), m_listing(std::move(listing)) {}

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_listing.rows.size());
    }
    int columnCount(const QModelIndex&) const override { return static_cast<int>(m_listing.headings.size()); }
    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? m_listing.rows[index.row()].value(index.column()) : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation, int role) const override {
        return role == Qt::DisplayRole ? m_listing.headings.value(section) : QVariant();
    }

private:
    Listing m_listing;
};

QTreeView* makeListingView(const Listing& listing) {
    constexpr int widestColumn = 260;
    constexpr int gap = 16;
    auto* view = new QTreeView;
    view->setAccessibleName(listing.title);
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->setModel(new ListingModel(listing, view));
    view->header()->setStretchLastSection(false);
    const int last = view->header()->count() - 1;
    for (int column = 0; column <= last; ++column) {
        view->resizeColumnToContents(column);
        view->setColumnWidth(
            column, gap + std::min(view->columnWidth(column), column < last ? widestColumn : INT_MAX - gap));
    }
    return view;
}

} // namespace

ListingDialog::ListingDialog(const QString& title, QWidget* parent)
    : QDialog(parent), m_tabs(new QTabWidget) {
    setWindowTitle(title);
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setDrawBase(false);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_tabs);
    layout->addWidget(buttons);
    resize(860, 440);
}

void ListingDialog::setListings(const std::vector<Listing>& listings) {
    if (std::exchange(m_listings, listings) == listings)
        return;
    const int chosen = m_tabs->currentIndex();
    while (m_tabs->count() > 0)
        delete m_tabs->widget(0);
    for (const Listing& listing : listings)
        m_tabs->addTab(makeListingView(listing), listing.title);
    m_tabs->setCurrentIndex(std::max(0, chosen));
}

} // namespace warpscope
